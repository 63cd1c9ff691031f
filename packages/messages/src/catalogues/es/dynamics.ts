import type { Translated } from '../../template.ts';
import type { dynamics as english } from '../en/dynamics.ts';

export const dynamics: Translated<typeof english> = {
  'evolution.notSymmetric':
    'Solo un juego simétrico de dos jugadores tiene estrategias evolutivamente estables, y este no lo es. La tabla de cada jugador debe ser la del otro con las filas y las columnas intercambiadas, como con «payoffs: symmetric».',
  'evolution.oneAtATime':
    'Esta afirmación admite una sola jugada o mezcla. Escriba una afirmación para cada estrategia estable.',
  'evolution.needsSymmetric':
    'La vista «{view}» requiere un juego simétrico de dos jugadores: la tabla de cada uno debe ser la del otro con las filas y las columnas intercambiadas.',
  'evolution.needsFewMoves':
    'La vista «{view}» requiere dos o tres jugadas por jugador, y este juego es de {shape}.',
  'repetition.needsThen':
    'Se esperaban dos perfiles separados por «then», como en «{form} then {form}», pero se encontró «{text}».',
  'repetition.emptyThreat':
    'El perfil que sigue a «then» debe ser un equilibrio, o nadie cumpliría la amenaza, y este no lo es.',

  'reason.invaded':
    'Un mutante que juega {mix} invade: frente a los residentes obtiene {to}, y ellos obtienen {from}.',
  'reason.invaded_costs':
    'Un mutante que juega {mix} invade: frente a los residentes su coste es {to}, y el de ellos es {from}.',
  'reason.invaded.tie':
    'Un mutante que juega {mix} invade: frente a los residentes le va igual que a ellos, y frente a sí mismo obtiene {to}, mientras que ellos obtienen {from}.',
  'reason.invaded.tie_costs':
    'Un mutante que juega {mix} invade: frente a los residentes le va igual que a ellos, y frente a sí mismo su coste es {to}, mientras que el de ellos es {from}.',
  'reason.invaded.drift':
    'Un mutante que juega {mix} no se extingue: le va exactamente igual que a los residentes, tanto frente a ellos ({payoff}) como frente a sí mismo ({to}).',
  'reason.uninvadable': 'Ningún mutante puede invadir una población que juega {mix}.',
  'reason.tempted':
    '{player} puede obtener {from} en cada ronda, o bien {to} una vez jugando {move}, y {other} en cada ronda posterior.',
  'reason.tempted_costs':
    '{player} puede tener un coste de {from} en cada ronda, o bien de {to} una vez jugando {move}, y de {other} en cada ronda posterior.',
  'reason.untempted': 'Nadie gana apartándose del primer perfil, ni siquiera en una sola ronda.',
  'reason.undeterred':
    'Ningún factor de descuento menor que 1 basta: {player} obtiene {to} en vez de {from} jugando {move}, y después {other} en cada ronda, que no es peor que {from}.',
  'reason.undeterred_costs':
    'Ningún factor de descuento menor que 1 basta: {player} tiene un coste de {to} en vez de {from} jugando {move}, y después de {other} en cada ronda, que no es peor que {from}.',
  'reason.no-common-factor':
    'Ningún factor de descuento sirve: otro jugador necesita al menos {low}, y por encima de {high} {player} se aparta para llegar al segundo perfil.',
};
