export const prose = {
  'prose.bareAnswer':
    'No claim checks {number}. It is an answer of the game above: write {claims}.',
  'prose.bareNumber':
    'No claim checks {number}. It is not the value of the game above, nor an optimal probability. Correct it, write it as a claim, or put <!-- payoff-ignore unbound-number --> above the paragraph.',
  'prose.claimLost': 'The source claims {claim}, and the translation does not.',
  'prose.claimAdded': 'The translation claims {claim} where the source has no such claim.',
  'prose.claimChanged': 'The translation claims {found} where the source claims {expected}.',
  'prose.claimOfGame': '{claim} of "{id}"',
  'prose.claimOfBlock': '{claim} of the block at line {line}',
  'prose.playerKept':
    'The table calls the player {original} "{translated}", and this text keeps "{original}". Use one name throughout.',
  'prose.playerRenamed':
    'The table calls the player {original} "{translated}", and this text does not. Use one name throughout.',
  'prose.moveKept':
    'The table calls the move {original} "{translated}", and this text keeps "{original}". Use one name throughout.',
  'prose.moveRenamed':
    'The table calls the move {original} "{translated}", and this text does not. Use one name throughout.',
  'prose.twoNames':
    'This block calls the player {original} "{translated}", and the one at line {line} says "{earlier}". Use one name throughout.',
} as const;
