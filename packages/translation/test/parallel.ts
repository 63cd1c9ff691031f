/** One short essay in three languages, paragraph for paragraph. It has no numbers or formulas to lean on. */
export const ESSAY = {
  en: [
    '## Why bluff?',
    'A player who always bets with a good hand and never with a bad one is easy to read. The opponent soon learns the rule, and then loses very little.',
    'The cure is to choose at random. If the same action can mean two different things, the opponent cannot know which answer is best.',
    'For example, consider a small game with only three cards.',
    'Many people think that chance is a sign of weakness, because it looks like a failure to decide. The theory shows the opposite: the probabilities are calculated with great care, and no other method can guarantee as much. This result is the main idea of the next section.',
    'Why does the first player win on average?',
    'Finally, note that a computer program can find the solution very quickly, although the list of strategies is long.',
  ],
  es: [
    '## ¿Por qué farolear?',
    'Un jugador que siempre apuesta con una buena mano y nunca con una mala es fácil de leer. El rival aprende pronto la regla, y entonces pierde muy poco.',
    'El remedio es elegir al azar. Si la misma acción puede significar dos cosas distintas, el rival no puede saber qué respuesta es mejor.',
    'Por ejemplo, considera un juego pequeño con solo tres cartas.',
    'Mucha gente piensa que el azar es señal de debilidad, porque parece una falta de decisión. La teoría muestra lo contrario: las probabilidades se calculan con gran cuidado, y ningún otro método puede garantizar tanto. Este resultado es la idea principal de la próxima sección.',
    '¿Por qué gana en promedio el primer jugador?',
    'Por último, observa que un programa de ordenador puede encontrar la solución muy rápido, aunque la lista de estrategias es larga.',
  ],
  zh: [
    '## 为什么要虚张声势？',
    '总是拿好牌才下注、拿坏牌从不下注的玩家很容易被看穿。对手很快就会学会这条规则，然后损失就很少了。',
    '办法是随机选择。如果同一个行动可以意味着两种不同的情况，对手就无法知道哪种回答最好。',
    '例如，考虑一个只有三张牌的小游戏。',
    '许多人认为靠运气是软弱的表现，因为它看起来像是拿不定主意。理论显示的恰好相反：概率是精心计算出来的，没有其他方法能保证这么多。这个结果是下一节的主要思想。',
    '为什么第一个玩家平均来说会赢？',
    '最后请注意，虽然策略的列表很长，计算机程序仍可以很快找到解。',
  ],
};

export const DIRECTIONS = [
  ['en', 'es'],
  ['en', 'zh'],
  ['es', 'en'],
  ['es', 'zh'],
  ['zh', 'en'],
  ['zh', 'es'],
] as const;
