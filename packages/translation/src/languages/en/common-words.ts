/** Each entry is the words of one meaning. The first one names it, here and in the other languages. */
export const COMMON_WORDS: string = `
if; but however; because since; therefore thus hence; or; not no never cannot; when; then; also too
only; each every; all; some; any; other another; same; both; between; before previous earlier
after later; now; here; always; still; again; often usually typically; very; more; less fewer; why
how; we our us; you your; can; must need; may might maybe; although though; without; instead; until
above; below following; first; second; third; last finally final; next; two; three; four; five; six
half; zero; many several multiple; large big larger; small; high higher; low lower; long; short
fast faster quick; slow; new; old; good well; better best; bad worse worst; easy; hard difficult
simple; complex; different; similar; equal; important; possible; general; special; common; main
basic; exact; true; false; wrong error mistake; correct; positive; negative; left; right; random
average mean; unique; example instance; problem; question; answer; solution solve; method approach
way; result; reason; case; idea; concept; definition define; theory; theorem; proof prove; rule
step; part; type kind class; form; structure; system; model; process; condition; property; feature
information; data; number; value; size; level; time; year; day; people person; name; word; language
text; page; section; chapter lesson; figure; image picture; table; list; row; column; line; point
cell; set; group; order; space; direction; position; region area; function; variable; parameter
equation; formula; matrix; vector; sum add; product; divide; linear; constant; probability
distribution; maximum maximise; minimum minimise; optimal optimise; algorithm; dimension; weight
input; output; network; program; code; file; user; object; element; version; command; default
option; use used using; make create build; find; show; see look; know; call called; say; give given
get obtain; choose choice select; change; start begin; end stop; keep; try; learn; teach train
study research; understand; think; write; read; work; run; return; check test; compute calculate
compare; apply application; contain include; increase grow; reduce decrease; remove delete eliminate
repeat; suppose assume; consider; note notice; means; depend; exist; allow; avoid; help; want
expect; describe; represent; provide; improve; guarantee; predict; game; player; strategy; payoff
move action; win wins gain; lose loss; cost; price; opponent; equilibrium; mix mixed; pure; dominate
saddle; play played playing; round turn; coin; dice; card; fair; cooperate; betray; confess
silent quiet; prisoner prison jail; threat; punish; reward prize; trust; agree agreement; offer
auction; bet bid; vote; risk; safe; guess; decide decision; attack; defend; team; ball; war
rock stone; paper; scissors; rational; money; pay paid; buy; sell; market; firm company; shop store
profit; tax; cheap; expensive; law; government; country; city town; world; history; century; school
student; book; author; friend; family; child; man men; woman women; king; house home; door
road street; car; ship boat; travel trip; machine; tool; computer; music; water; air; fire; earth
ground soil floor; sun; moon; star; sea ocean; river; mountain; rain; wind; light; sound; colour
tree; plant; flower; animal; bird; fish; food; eat; body; hand; eye; head; heart; blood; health
disease; life live; die death; energy; force; speed; heat hot warm; cold; temperature; degree
distance; angle; circle; curve; surface; morning; night; today; week; month; hour; minute; spring
summer; autumn; winter; north; south; black dark; white; green; blue; empty; full; strong; weak
near close; far; inside; outside; together; side; enough; almost; already; nobody; against
while during; open; send; receive; wait; leave; fall drop; fly; cut; break; save; share; ask
speak talk; hear listen; remember; forget; believe; explain; measure; count; happen occur; appear
reach; fail; success; thank
`;
