export const efg = {
  'efg.wanted.header': 'the header EFG 2 R',
  'efg.wanted.node': 'the next node, which starts with p, c or t',
  'efg.wanted.nodeName': "the node's name in double quotes",
  'efg.wanted.player': 'the number of a player',
  'efg.wanted.set': 'the number of an information set',
  'efg.wanted.setName': "the information set's name in double quotes",
  'efg.wanted.probability': 'a probability',
  'efg.badHeader': '"{text}" is not the header of a game tree. Start the file with EFG 2 R.',
  'efg.noPlayers': 'This file lists no players. Give at least one.',
  'efg.noPlayer': 'There is no player {number}. The players are numbered from 1 to {count}.',
  'efg.noMoves': 'This node has no moves. Give at least one, or make it a leaf with t.',
  'efg.onlyLeaf': 'This tree is only a leaf, so nobody moves. Start it with a p or c node.',
  'efg.unknownSet':
    'Information set {number} appears here for the first time, without its moves. List them in braces.',
  'efg.setDiffers':
    'Information set {number} had other moves or probabilities at its first node. Repeat them exactly, or give this node another number.',
  'efg.setRenamed':
    'Information set {number} already has another name, which is the one that was kept. Use one name for it.',
  'efg.unknownOutcome':
    'Outcome {number} appears here for the first time, without its payoffs. List them in braces.',
  'efg.outcomeDiffers':
    'Outcome {number} had other payoffs above. Repeat them exactly, or give this outcome another number.',
  'efg.nullOutcome':
    'Outcome 0 stands for no payoffs, but it has some here. Give it another number.',
  'efg.payoffCount':
    'This outcome needs one payoff for each player, so {count} in all, but it has {found}.',
  'efg.goesOn':
    "The file goes on after the tree's last leaf. Remove the rest, or add the missing move to a node above.",
  'efg.nodeNames':
    'Nodes and sets of chance have no names in our trees, so this name and any later ones were not kept.',

  // A game in a format for the other kind
  'efg.wroteTable':
    'This format holds tables, so the reduced strategic form of the tree was written. To keep the tree, use efg or payoff.',
  'efg.wroteTree':
    'This format holds trees, so the table was written as a tree in which no player sees the moves of the others.',
  'efg.tableOfOne':
    'This format holds tables, which need two players, and this tree has one. Use efg or payoff.',
  'efg.tableTooLarge':
    'This format holds tables, and the strategic form of this tree is too large for one. Use efg or payoff.',
  'efg.needsTable':
    '{file} holds a game tree, and this command needs a table. "payoff export {file} --to csv" writes its strategic form.',
} as const;
