import { expect, test } from 'vitest';
import { findingsOf, rulesOf } from './markdown.ts';

test.each([
  ['en:zh', 'Take action 2.', '采取第二个行动。'],
  ['en:es', 'Take action 2.', 'Toma la segunda acción.'],
  ['zh:en', '采取第二个行动。', 'Take action 2.'],
  ['en:es', 'He went left 38.54% of the time.', 'Fue a la izquierda el 38,54 % de las veces.'],
  ['en:es', 'They saw 1,400 kicks.', 'Vieron 1400 tiros.'],
  ['en:es', 'They saw 1,400 kicks.', 'Vieron 1.400 tiros.'],
  ['en:es', 'They saw 1,400 kicks.', 'Vieron 1\u202f400 tiros.'],
  ['en:es', 'They saw 1,400 kicks.', 'Vieron mil cuatrocientos tiros.'],
  ['es:zh', 'Vieron 1.400 tiros.', '他们看了一千四百次射门。'],
  ['en:es', 'It costs 1,012.5 in all.', 'Cuesta 1.012,5 en total.'],
  ['en:zh', 'About 20,000 came.', '大约来了2万人。'],
  ['en:zh', 'About 25,000 came.', '大约来了两万五。'],
  ['en:zh', 'About 35,000 came.', '大约来了3万5千人。'],
  ['en:zh', 'It has 1.3 million images.', '它有130多万张图片。'],
  ['en:es', 'It has 2 billion users.', 'Tiene 2 mil millones de usuarios.'],
  ['en:zh', 'She wins 3/4 of them, or 75%.', '她赢得其中的四分之三，即百分之七十五。'],
  ['en:es', 'She wins 2/3 of them.', 'Gana dos tercios.'],
  ['en:es', 'She wins 50% of them.', 'Gana la mitad.'],
  ['en:es', 'She plays it with probability 4/7.', 'La juega 4 de cada 7 veces.'],
  ['en:zh', 'He gets -5 or 0.50.', '他得到负5或0.5。'],
  ['en:es', 'He gets -5.', 'Obtiene −5.'],
  ['en:zh', 'He gets -5.', '他得到－５。'],
  ['en:zh', 'From 2010-2013 it grew.', '它在2010至2013年间增长。'],
  ['en:zh', 'It began in the 1980s.', '它始于20世纪80年代。'],
  ['en:es', 'It began in the 20th century.', 'Empezó en el siglo XX.'],
  ['en:zh', 'On 5 March 1950 it came out.', '它于1950年3月5日问世。'],
  ['en:es', 'The cell is (3,0).', 'La celda es (3; 0).'],
  ['en:es', 'Row 3 wins, so play row 3.', 'La fila 3 gana, así que juégala.'],
  ['en:es', 'It has 3 rows.', 'Tiene $3$ filas.'],
  ['en:es', 'Give her 21 or 35.', 'Dale veintiuno o treinta y cinco.'],
  ['en:zh', 'Both have two moves, which is very few.', '双方都有两个行动，十分有限。'],
  ['en:fr', 'It has 3 rows and 1,400 cells.', 'Il a trois lignes et 1 400 cases.'],
  ['en:es', 'It ends at 5:30 p.m. today.', 'Termina hoy a las 17:30.'],
  ['en:zh', 'It opens at 9:00 and shuts at 17:30.', '9点开门，下午5点半关门。'],
  ['en:es', 'It is due on 03/15/2024.', 'Vence el 15/03/2024.'],
  ['en:es', 'The war of 1914–18 ended.', 'La guerra de 1914 a 1918 terminó.'],
  ['en:es', 'It grew in the 1800s.', 'Creció en el siglo XIX.'],
  ['en:zh', 'It earned $2.5bn and spent £30m.', '它盈利25亿美元，支出3000万英镑。'],
  ['en:zh', 'Between 2 and 3 million came.', '来了200万到300万人。'],
  ['zh:en', '来了2到3万人。', 'Some 20,000–30,000 came.'],
  ['en:zh', 'Half a million live there.', '那里住着50万人。'],
  ['en:es', 'Add 1 1/2 cups, then 2½.', 'Añade 1,5 tazas, y luego 2,5.'],
  ['en:zh', 'Row 1 1/2 of the time.', '选行1，概率为1/2。'],
  ['en:zh', 'It took 90 minutes.', '花了一个半小时。'],
  ['en:zh', 'All is 20% off.', '全场八折。'],
  ['en:es', 'It was -5 °C then.', 'Hacía 5 grados bajo cero.'],
  ['en:zh', 'It takes 3 to 5 days.', '需要3天－5天。'],
  ['en:es', 'Output rose tenfold.', 'La producción se multiplicó por 10.'],
  ['en:es', 'One in four smokes.', 'El 25 % fuma.'],
  ['en:zh', 'It suits 9 out of 10 cooks.', '它适合九成厨师。'],
  ['en:es', 'It suits 9 out of 10 cooks.', 'Sirve a nueve cocineros entre diez.'],
  ['en:es', 'See pp. 112–15.', 'Véanse las pp. 112-115.'],
  ['en:zh', 'From 12 May 1928 to 3 June 2015.', '1928年5月12日－2015年6月3日。'],
  ['en:zh', 'Two and a half million voted.', '250万人投了票。'],
  ['es:zh', 'Votaron dos millones y medio.', '250万人投了票。'],
  ['en:zh', 'It fell in the nineteenth century.', '它在19世纪衰落。'],
  ['en:zh', 'It took two decades.', '这花了20年。'],
  ['en:zh', 'It has 500 kcal at 1013 hPa.', '它在1013百帕下有500千卡。'],
])('%s: "%s" is "%s"', (...args) => {
  expect(rulesOf(...args)).toEqual([]);
});

test.each([
  ['en:es', 'Red wins 30.', 'Rojo gana 20.', 'has 20 where the source has 30'],
  ['en:es', 'Red gets -10.', 'Rojo obtiene 10.', 'has 10 where the source has -10'],
  ['en:zh', 'Red gets 10.', '红方得到-10分。', 'has -10 where the source has 10'],
  ['en:zh', 'Red gets 10.', '红方得到负10分。', 'has 负10 where'],
  ['en:es', 'It is 4/7 of all.', 'Es 7/4 del total.', 'has 7/4 where the source has 4/7'],
  ['en:es', 'It is 38.54% of all.', 'Es el 38,45 % del total.', 'has 38,45 % where'],
  ['en:zh', 'It is 3.142 long.', '它长3142。', 'has 3142 where'],
  ['en:zh', 'About 20,000 came.', '大约来了20万人。', 'has 20万 where the source has 20,000'],
  ['en:es', 'It has 2 billion users.', 'Tiene 2 billones de usuarios.', 'has 2 billones where'],
  ['en:zh', 'Take action 2.', '采取第三个行动。', 'has 三 where the source has 2'],
  ['en:es', 'Take action 2.', 'Toma la tercera acción.', 'has tercera where the source has 2'],
  ['en:es', 'It has two rows.', 'Tiene tres filas.', 'has tres where the source has two'],
  ['en:es', 'Then O1 is dropped.', 'Luego se quita O3.', 'has O3 where the source has O1'],
  ['en:es', 'Add 2 to 3, and then 2.', 'Suma 2 a 3, y luego 3.', 'has 3 where the source has 2'],
  ['en:es', 'In 1928 he proved it.', 'Él lo demostró.', 'The source has 1928, and'],
  ['en:es', 'He proved it.', 'Lo demostró en 1928.', 'where the source has no such number'],
  ['en:es', 'It is 12345678901234567890.', 'Es 12345678901234567891.', '567891 where'],
  ['en:es', 'It ends at 5:30 p.m. today.', 'Termina hoy a las 18:30.', 'has 18 where'],
  ['en:es', 'It opens at 9:00 today.', 'Abre hoy a las 9:15.', 'has 15 where'],
  ['en:es', 'The war of 1914–18 ended.', 'La guerra de 1914 a 1919 terminó.', 'has 1919 where'],
  ['en:zh', 'Between 2 and 3 million came.', '来了20万到300万人。', 'has 20万 where'],
  ['en:es', 'Add 1 1/2 cups.', 'Añade 2,5 tazas.', 'has 2,5 where the source has 1 1/2'],
  ['en:es', 'It is 3 out of 4.', 'Son 3 de cada 5.', 'has 3 de cada 5 where'],
  ['en:es', 'It is 3 out of 4.', 'Son 4 de cada 3.', 'has 4 de cada 3 where'],
  ['en:zh', 'Row 3 pays 5 points.', '行3得-5分。', 'has -5 where'],
])('%s: "%s" is not "%s"', (direction, source, translation, message) => {
  expect(findingsOf(direction, source, translation)).toMatchObject([
    { rule: 'number-mismatch', message: expect.stringContaining(message) },
  ]);
});

test('the message points at the number and quotes both sides', () => {
  expect(findingsOf('en:es', '# A\n\nRed wins 30.', '# A\n\nRojo\ngana 20.')).toEqual([
    {
      rule: 'number-mismatch',
      line: 4,
      column: 6,
      endLine: 4,
      endColumn: 8,
      message:
        'The translation has 20 where the source has 30.\nSource, line 3: "Red wins 30."\nTranslation: "Rojo gana 20."',
    },
  ]);
});

test.each([
  ['It is 38.54% of all.', 'Es el 3854 % del total.', '3854 % where the source has 38.54%'],
  ['The payoffs are (3, 0).', 'Los pagos son (0, 3).', '(0, 3) where the source has (3, 0)'],
  ['They get (-1, 0.5).', 'Reciben (0,5; −1).', '(0,5; −1) where the source has (-1, 0.5)'],
  [
    'Only 2 forces act in step 1.',
    'Solo actúan 2 fuerzas en el paso 2.',
    '2 where the source has 1',
  ],
])('"%s" is not "%s"', (source, translation, words) => {
  expect(findingsOf('en:es', source, translation)).toMatchObject([
    { rule: 'number-mismatch', message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['It is 40 or 50%.', 'Es el 40 % o el 50 %.'],
  ['They get (3, 0) or (0, 3).', 'Reciben (0, 3) o (3, 0).'],
  ['They get (0.5, 1.5).', 'Reciben (0,5; 1,5).'],
])('"%s" is "%s"', (source, translation) => {
  expect(rulesOf('en:es', source, translation)).toEqual([]);
});
