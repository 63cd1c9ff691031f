import { negative, plus } from '../../numbers/numeral.ts';
import { afternoon, andAHalf, by, halfHour, shortDecade } from '../../numbers/readings.ts';
import { wordReader } from '../../numbers/words.ts';
import type { NumberCustoms } from '../pack.ts';

const readWords = wordReader({
  cardinals: `0 cero; 1 un uno una; 2 dos; 3 tres; 4 cuatro; 5 cinco; 6 seis; 7 siete; 8 ocho; 9 nueve
    10 diez; 11 once; 12 doce; 13 trece; 14 catorce; 15 quince; 16 dieciséis; 17 diecisiete
    18 dieciocho; 19 diecinueve; 20 veinte; 21 veintiuno veintiún veintiuna; 22 veintidós; 23 veintitrés
    24 veinticuatro; 25 veinticinco; 26 veintiséis; 27 veintisiete; 28 veintiocho; 29 veintinueve
    30 treinta; 40 cuarenta; 50 cincuenta; 60 sesenta; 70 setenta; 80 ochenta; 90 noventa; 100 cien ciento
    200 doscientos doscientas; 300 trescientos trescientas; 400 cuatrocientos cuatrocientas
    500 quinientos quinientas; 600 seiscientos seiscientas; 700 setecientos setecientas
    800 ochocientos ochocientas; 900 novecientos novecientas; 1000 mil; 1000000 millón millones`,
  ordinals: `1 primer primero primera; 2 segundo segunda medio media mitad; 3 tercer tercero tercera tercio
    4 cuarto cuarta; 5 quinto quinta; 6 sexto sexta; 7 séptimo séptima; 8 octavo octava; 9 noveno novena
    10 décimo décima; 11 undécimo undécima; 12 duodécimo duodécima; 20 vigésimo vigésima`,
  hints: `0 no nada ningún ninguno ninguna nulo nula; 1 solo sola único única cada unidad unidimensional enero
    2 ambos ambas doble par pareja binario binaria cuadrado bidimensional febrero
    3 triple cubo tridimensional marzo; 4 abril; 5 mayo; 6 junio; 7 julio semana; 8 agosto
    9 septiembre setiembre; 10 octubre decena década; 11 noviembre; 12 diciembre docena mediodía; 100 siglo`,
  and: 'y',
  ranks: /^(?:segund[oa]|tercer|quint)/i,
  minus: /menos $/i,
  percent: /^ por ciento/,
  // As in "por ciento".
  notCounts: /^ciento$/i,
});

export const numbers: NumberCustoms = {
  // Spanish has both customs of decimal and group marks.
  readWords,
  scales: [
    [/bill[oó]n(?:es)?/, 1e12],
    [/mil millones/, 1e9],
    [/milli?[oó]n(?:es)?/, 1e6],
    [/mil/, 1e3],
  ],
  patterns: {
    percentAfter: /por ?ciento/,
    maybeMinusBefore: /menos /,
    maybeMinusAfter: / negativ[oa]/,
    outOf: /de cada/,
    rangeLink: /[ayo]/,
    count: /\b(?:dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|doce|veint)/,
    plainNumber: /cero|un[oa]$/,
    article: /una/,
  },
  idioms: [
    { after: /^(?::\d\d){0,2} ?de la (?:tarde|noche)/i, read: afternoon },
    { text: /^media$/i, after: /^ hora/, read: halfHour },
    { before: /las? \S+ y $/, text: /^media$/, read: halfHour },
    { after: /^(?: \p{L}+)? y medi[oa]/u, read: andAHalf },
    { text: /mill[oó]n(?:es)? y medio$/i, read: (value) => plus(value, '500000') },
    { before: /medio $/i, read: by('1/2') },
    { after: /^ ?horas?\b/, read: by(60) },
    { after: /^ d[eé]cadas/, read: by(10) },
    { after: /^ ?docenas/, read: by(12) },
    { after: /^ ?siglos/, read: by(100) },
    { after: /^ ?(?:°[CF]?|grados) bajo cero/, read: negative },
  ],
  readDecade: (numeral, before) => (before.endsWith('años ') ? shortDecade(numeral) : undefined),
};
