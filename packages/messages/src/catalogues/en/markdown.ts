export const markdown = {
  'limit.article': 'This article has {bytes} bytes, and the limit is 5 MB. Split it.',
  'limit.frontMatter': 'The front matter is past the limit of 30,000 characters. Shorten it.',
  'limit.formula': 'This formula is past the limit of 100,000 characters. Split it.',
  'limit.bars': 'This row is past the limit of 2,000 bars. Split the table.',
  'limit.block': 'This block is past the limit of 200,000 lines. Split it.',
  'limit.quotation': 'This quotation is past the limit of 10,000 lines. Split it.',
  'limit.listItem': 'This list item is past the limit of 10,000 lines. Split it.',
  'limit.footnote': 'This footnote is past the limit of 10,000 lines. Split it.',
  'limit.aside': 'This aside is past the limit of 10,000 lines. Split it.',
  'limit.deepContainers':
    'Quotations or lists nest more than 100 levels deep here, which is the limit. Flatten them.',
  'limit.deepAsides':
    'Asides nest more than 100 levels deep here, which is the limit. Flatten them.',
  'limit.deepEmphasis':
    'Emphasis marks nest more than 100 levels deep here, which is the limit. Flatten them.',
  'limit.deepBrackets':
    'Brackets or braces nest more than 100 levels deep here, which is the limit. Flatten them.',
  'limit.deepElements':
    'Elements nest more than 100 levels deep here, which is the limit. Flatten them.',
  'limit.deepFormula':
    "This formula's parts nest more than 100 levels deep here, which is the limit. Flatten them.",
  'limit.pairedMarks':
    'This paragraph has more than the limit of 10,000 emphasis marks and brackets. Split it with blank lines.',
  'limit.marks':
    'This paragraph has more than the limit of 50,000 marks. Split it with blank lines.',
  'limit.openMarks':
    'This paragraph has too many marks that open and never close. Split it with blank lines.',

  'formula.cannotTypeset': 'The formula "{formula}" cannot be typeset. {cause}. {advice}',
  'formula.refused': 'This formula cannot be typeset. {cause}',
  'formula.writeClaim': 'Write a claim in a formula as {example}.',
  'formula.useMarkdown':
    'A formula cannot hold links, images or HTML. Write them in Markdown, outside the formula.',
  'formula.noReferences':
    'This formula cannot refer to a label. Write the reference in the text, or write the number that {tag} gave the other formula.',
  'formula.checkSpelling': 'Check its spelling, or write a word as {text} or {name}.',
  'formula.display': 'Put the formula between $$ and $$, on lines of its own.',
  'formula.groupScripts': 'Group the scripts with braces, as in {example}.',
  'formula.escapeSign': 'Put a backslash before the sign.',
  'formula.closeEach': 'Close each formula, and write a dollar sign as \\$.',
  'formula.pairLeft': 'Give each \\left its \\right.',
  'formula.pairBraces': 'Check that the braces pair up, and write a percent sign as \\%.',
  'formula.correct': 'Correct the TeX.',
  'formula.percent':
    'In a formula, % starts a comment and hides the rest of its line. Write \\% for a percentage.',
  'formula.unclosed':
    'This formula is never closed, so it takes in the text below it. End it with $$.',
  'formula.brackets':
    'Markdown reads {written} as text in brackets. For a formula, write {wanted}. For text, leave out the closing backslash.',

  'fence.textAfter':
    '"{text}" after the fence is not read. Put settings inside the block, as in "id: red-blue".',
  'fence.misnamed':
    'This fence is named "{name}", so its game is not checked. Did you mean "payoff"?',

  /** The tag of this catalogue's language, for the `lang` of an error box. */
  'inline.languageOfMessages': 'en',
  'inline.noBlockAbove':
    'No payoff block stands above the claim "{claim}". Move it below its block, or name the block: {named}.',
  'inline.unknownId': 'No payoff block on this page has the id "{id}".',
  'inline.addId': 'Add "id: {id}" to the block.',
  'inline.twoGamesAbove':
    'Two different games stand together above the claim "{claim}", and it takes its answer from the last. Write the answer in the claim, or name the block: {named}.',
  'inline.otherGame':
    'In the source, the claim "{claim}" is about the block at line {line}. Here it stands under another game, and would show that game\'s answer. Put its block above it, or name the block: {named}.',
  'inline.maybeOtherGame':
    'The claim "{claim}" may stand under the wrong game: the source has such a claim about the block at line {line}. Name the block that you mean, as in {named}.',
  'inline.answerOutside':
    'The page sets this number equal to the claim beside it. Put the number inside the claim.',
  'inline.roughlyOutside':
    'This number stands outside the claim, and is not its answer rounded. Put the number inside the claim, so that it is checked.',

  'unchecked.mistyped':
    '`{code}` is not read as a claim, so it is not checked. Write `{intended}`.',
  'unchecked.unclosed':
    'This claim is not checked, since its closing backtick is missing or cut off. In a table, write its bar as \\| or "vs".',
  'unchecked.wideBackticks':
    'This claim has full-width backticks (｀), so it is not checked. Type ordinary backticks (`).',
  'unchecked.inQuotes':
    'This claim stands in quotation marks, so it is not checked. Put it between backticks (`).',
  'unchecked.misshapen':
    'This looks like a claim, but it is not written as one, so it is not checked. Write it as `payoff: …` or `payoff ID: …`, all between one pair of backticks.',
  'unchecked.noBackticks':
    'This looks like a claim, but it is plain text, so it is not checked. Put it between backticks (`), and check that the backticks before it pair up.',
  'unchecked.outsideFormula':
    '{tex} works only in a formula, so this claim is not checked. Put it between dollar signs, or write `payoff: …`.',
  'unchecked.texInCode':
    '{tex} works only in a formula, and here it is code, so this claim is not checked. Put it between dollar signs with no backticks, or write `payoff: …`.',
  'unchecked.inFormula':
    'This claim stands inside a formula, so it is not checked. Write it as {tex}, or close the formula before it.',
  'unchecked.afterOpening':
    'This claim is on the line that opens the formula, where it is not read. Move it to the next line.',
  'unchecked.inLongerCode':
    'This claim is part of a longer piece of code, so it is not checked. Give it backticks of its own.',
  'unchecked.indented':
    'This text is indented by four spaces, so Markdown shows it as code and it is not checked. Remove the indent.',
  'unchecked.unclosedFence':
    'This fence is not closed, so the claims and blocks below it are shown as code and are not checked. Add its closing fence.',
  'unchecked.unnamedFence':
    'This fence has no name, so its claims are not checked. Write "payoff" after its opening marks, or "text" to show it as it is.',
  'unchecked.notFence':
    'This does not open a block, so its game is not checked. Start a new line with three ordinary backticks: ```payoff.',
  'unchecked.outsideBlock':
    'This line works only inside a payoff block, so it is not checked. Move it into the block, or write `payoff: …`.',
  'unchecked.inBlock':
    'Inside a block this is plain text, so the claim is not checked. Write it as an "expect" line, or move it into the prose.',
  'unchecked.inHtml':
    'Markdown is not read inside raw HTML, so this is not checked. Leave a blank line after the opening tag.',
  'unchecked.formulaInHtml':
    'Markdown is not read inside raw HTML, so this formula is not typeset or checked. Leave a blank line after the opening tag.',
  'unchecked.inUnclosedHtml':
    'A comment or an HTML element above is never closed, so this is not checked. Close it.',
  'unchecked.inFrontMatter':
    'The front matter is plain text, so this claim is not checked. Move it into the prose.',
  'unchecked.inImage':
    "An image's description is plain text, so this claim is not checked. Move it into the prose.",
  'unchecked.inLink':
    "A link's address and title are plain text, so this claim is not checked. Move it into the prose.",
  'unchecked.inMarkup':
    'This claim stands in a name or an attribute, so it is not checked. Move it into the prose.',
} as const;
