/** Each entry is the name of a meaning in the English list, then its words. */
export const COMMON_WORDS: string = `
if: si; but: pero embargo sino; because: porque; therefore: tanto consecuencia; or: o u
not: no nunca; when: cuando; then: entonces luego; also: también además; only: solo sólo; each: cada
all: todo toda; some: algún alguno alguna; any: cualquier; other: otro otra; same: mismo misma
both: ambos ambas; between: entre; before: antes anterior; after: después; now: ahora; here: aquí
always: siempre; still: todavía aún; again: nuevamente; often: menudo suele; very: muy; more: más
less: menos; why: qué; how: cómo; we: nosotros nuestro podemos; you: tú usted; can: puede
must: debe necesita; may: quizá; although: aunque; without: sin; instead: lugar; until: hasta
above: arriba; below: abajo siguiente; first: primer; second: segundo; third: tercer; last: último
next: próximo; two: dos; three: tres; four: cuatro; five: cinco; six: seis; half: mitad; zero: cero
many: mucho mucha varios varias; large: grande gran mayor; small: pequeño menor; high: alto alta
low: bajo baja; long: largo; short: corto; fast: rápido; slow: lento; new: nuevo nueva
old: viejo antiguo; good: bueno buena bien; better: mejor; bad: malo peor; easy: fácil
hard: difícil; simple: sencillo; complex: complejo; different: distinto; similar: parecido
equal: igual; possible: posible; special: especial; common: común; main: principal
true: verdad cierto; false: falso; wrong: equivocado; left: izquierda; right: derecha
random: aleatorio azar; average: promedio media; unique: único; example: ejemplo; question: pregunta
answer: respuesta; solution: resolver resuelve; method: método enfoque; way: manera forma
reason: razón; case: caso; theory: teoría; theorem: teorema; proof: prueba demostrar; rule: regla
step: paso; part: parte; type: tipo clase; structure: estructura; system: sistema; process: proceso
property: propiedad; feature: característica; data: datos; number: número; value: valor
size: tamaño; level: nivel; time: tiempo; year: año; day: día; people: gente; name: nombre
word: palabra; language: idioma lenguaje; text: texto; page: página; section: sección
chapter: capítulo lección; image: imagen; table: tabla; list: lista; row: fila renglón
line: línea recta; point: punto; cell: celda casilla; set: conjunto; group: grupo; order: orden
space: espacio; function: función; equation: ecuación; matrix: matriz; sum: suma añadir
linear: lineal; maximum: máximo; minimum: mínimo; optimal: óptimo; weight: peso; input: entrada
output: salida; network: red redes; code: código; file: archivo fichero; user: usuario
object: objeto; command: comando; default: defecto; option: opción; use: usar usa uso utiliza
make: crear construir; find: encontrar encuentra hallar; show: muestra mostrar; see: ver mira
know: saber sabe conoce; call: llama; say: decir dice; give: dado dada; get: obtener obtiene
choose: elegir elige elección; change: cambio cambia; start: empezar empieza comenzar inicio
end: fin termina; keep: mantener mantiene; try: intentar; learn: aprender; teach: enseñar entrenar
study: estudio investigar; understand: entender; think: pensar; write: escribir; read: leer
work: trabajo; run: ejecutar; return: devuelve; check: comprobar; compute: calcular; apply: aplicar
contain: contiene incluye; increase: aumentar crece; reduce: disminuir; remove: quitar
repeat: repite; suppose: suponga; note: nota observa; means: significa; allow: permite
avoid: evitar; help: ayuda; want: quiere queremos; expect: esperado; provide: proporciona
guarantee: garantiza asegura; predict: predecir; game: juego; player: jugador; strategy: estrategia
payoff: pago; move: jugada acción; win: gana ganar ganancia; lose: pierde perder pérdida
cost: coste costo; price: precio; opponent: rival oponente; mix: mezcla mixta; pure: pura puro
saddle: silla; play: jugar juega juegan; round: ronda turno; coin: moneda; dice: dados
card: carta naipe; fair: justo justa; betray: traición traicionar; confess: confiesa
silent: callar calla silencio; prisoner: preso cárcel; threat: amenaza; punish: castigo
reward: recompensa premio; trust: confianza; agree: acuerdo; offer: oferta ofrece; auction: subasta
bet: apuesta puja; vote: voto votar; risk: riesgo; safe: seguro segura; guess: adivinar
attack: ataque atacar; team: equipo; ball: pelota balón; war: guerra; rock: piedra; paper: papel
scissors: tijera; rational: racional; money: dinero; pay: pagar paga; buy: comprar; sell: vender
market: mercado; firm: empresa; shop: tienda; profit: beneficio; tax: impuesto; cheap: barato
expensive: caro; law: ley leyes; government: gobierno; country: país países; city: ciudad
world: mundo; history: historia; century: siglo; school: escuela; student: alumno; book: libro
author: autor; friend: amigo amiga; child: niño hijo; man: hombre; woman: mujer; king: rey
house: casa hogar; door: puerta; road: calle camino; car: coche; ship: barco; travel: viaje viajar
machine: máquina; tool: herramienta; computer: ordenador; music: música; water: agua; air: aire
fire: fuego; earth: tierra; ground: suelo; sun: sol; moon: luna; star: estrella; sea: mar océano
river: río; mountain: montaña; rain: lluvia; wind: viento; light: luz; sound: sonido; tree: árbol
flower: flor flores; bird: ave pájaro; fish: pez peces; food: comida alimento; eat: comer
body: cuerpo; hand: mano; eye: ojo; head: cabeza; heart: corazón; blood: sangre; health: salud
disease: enfermedad; life: vida vive viven vivir; die: muerte morir; force: fuerza; speed: velocidad
heat: calor caliente; cold: frío fría; degree: grado; angle: ángulo; circle: círculo
surface: superficie; morning: mañana; night: noche; today: hoy; week: semana; month: mes meses
hour: hora; spring: primavera; summer: verano; autumn: otoño; winter: invierno; north: norte
south: sur; black: negro oscuro oscura; white: blanco; green: verde; blue: azul; empty: vacío vacía
full: lleno llena; strong: fuerte; weak: débil; near: cerca; far: lejos; inside: dentro
outside: fuera; together: juntos; side: lado; enough: bastante suficiente; almost: casi; already: ya
nobody: nadie; against: contra; while: mientras durante; open: abrir abre abierto
send: enviar envía; receive: recibe; wait: esperar; leave: dejar deja; fall: caer cae
fly: volar vuela; cut: cortar; break: romper rompe; save: guardar; share: compartir; ask: pedir pide
speak: hablar; hear: oír escuchar; remember: recordar recuerda; forget: olvidar; believe: creer cree
explain: explica; measure: medir medida; count: contar cuenta; happen: ocurre sucede
appear: aparece; reach: alcanza llega; fail: falla fracaso; success: éxito; thank: gracias
`;
