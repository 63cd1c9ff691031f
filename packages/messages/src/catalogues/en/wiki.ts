export const wiki = {
  'path.none': 'No path was given. Name an article or a folder.',
  'path.nothing': 'There is no file or folder "{path}". Check the path.',
  'path.noFile': 'There is no file "{path}". Check the path.',
  'path.noFolder': 'There is no folder "{path}". Check the path.',
  'path.notArticle': '"{path}" is a folder. Name an article.',
  'path.notComparable': '"{path}" is a folder. Name a Markdown file, or run "payoff check".',
  'path.wrongKind':
    '"{path}" is neither Markdown nor a .payoff file. To read a game in another format, use "payoff solve".',
  'path.noArticles': '"{path}" holds no articles: no .md, .mdx or .payoff file. Check the path.',
  'path.emptyWiki':
    '"{path}" holds no articles. Put Markdown files in a folder for each language, as in {example}.',
  'symlink.dead': 'This symbolic link leads to nothing. Correct it, or remove it.',
  'symlink.outside':
    'This symbolic link leads outside the project, or to a hidden file, so it is not followed. Copy what it leads to into the project.',
  'symlink.loop': 'This symbolic link leads back to a folder that holds it. Remove the link.',
  'wiki.notUtf8': 'This file is not in UTF-8, so its text would be misread. Save it as UTF-8.',
  'wiki.articleTooLarge': 'This article has {bytes} bytes, past the limit of 5 MB. Split it.',
  'wiki.gameTooLarge': 'This game file is larger than 50 MB, which is the limit.',
  'wiki.recordNotPlain': 'A sync record must be a plain file. Move this away.',
  'wiki.recordTooLarge': 'This sync record is past the limit of 50 MB. Split its article.',
  'yaml.needsQuotes':
    'Put a value that holds a colon, or starts with a sign, in quotes. Indent the lines of one list alike.',
  'yaml.duplicateKey': 'This key is given twice. Keep one.',
  'yaml.tab': 'This line is indented with a tab. Use spaces.',
  'yaml.backslash': 'A backslash has its own meaning in double quotes. Use single quotes.',
  'frontMatter.notYaml': 'The front matter is not YAML.',
  'frontMatter.notSettings': 'The front matter is not a list of settings. Write "title: …".',
  'frontMatter.notText': '"{name}" must be text. Put its value in quotes.',
  'frontMatter.levels':
    '"minHeadingLevel" is {least}, which is above "maxHeadingLevel", {most}. Lower the first, or raise the second.',
  'frontMatter.metaContent':
    'A "meta" tag has no content of its own. Move "content" into its "attrs".',
  'frontMatter.heroImage':
    '"hero.image" names no picture. Give "file", or "dark" and "light", or "html".',
  'shape.wrongKind': 'In the front matter, "{name}" must be {expected}.',
  'shape.unquote':
    'In the front matter, "{name}" must be {expected}. Remove the quotes around its value.',
  'shape.quote': 'In the front matter, "{name}" must be {expected}. Put its value in quotes.',
  'shape.lacksKey': 'In the front matter, "{name}" has no "{key}". Add it.',
  'shape.unknownKey': 'In the front matter, "{name}" takes no "{key}". Its keys are {known}.',
  'shape.text': 'text',
  'shape.number': 'a number',
  'shape.address': 'a full web address',
  'shape.date': 'a date such as 2026-01-31',
  'shape.list': 'a list',
  'shape.settings': 'a group of indented settings',
  'settings.notYaml': 'This file is not YAML.',
  'settings.tooLarge': 'This file is past the limit of 100 kB.',
  'settings.shape': 'Write "rules:" or "macros:", and below it one indented "name: value" a line.',
  'settings.unknown': '"{name}" is not a setting. The settings are "rules" and "macros".',
  'settings.unknownRule':
    '"{name}" is not a rule. Use the id that a warning shows, such as "stale".',
  'settings.level': 'Set "{rule}" to error, warning or off.',
  'settings.errorStays':
    '"{rule}" is an error, which means that a page would be wrong, so it cannot be lowered or turned off. Remove this line.',
  'settings.macroName':
    '"{name}" cannot be the name of a macro. Use a backslash and letters, as in {example}',
  'settings.macroText': 'Write the TeX of "{name}" in single quotes, as in {example}',
  'strings.notJson':
    'This file is not JSON from here on. Look for a missing or extra comma, quote or brace.',
  'strings.shape': 'Write the file as {example}.',
  'strings.notATable': '"{name}" is not one of its two tables of strings.',
  'strings.notText': 'The string "{name}" must be text in double quotes.',
  'strings.unknown': 'The site has no string "{name}".',
  'strings.remove': 'Remove it.',
  'roles.twin': 'This file and {other} would be the same page. Keep one.',
  'roles.twoSources':
    'This file and {other} are one article, and neither names the other as its source.',
  'roles.correctKey': 'Correct "{name}" to "translatedFrom".',
  'roles.addKey':
    'Add "translatedFrom: {language}" to this file\'s front matter, if it is the translation.',
  'roles.noFolder':
    'This is a translation, but it lies in no language folder, so its source is unknown. Move it beside its source, as in content/es/ and content/{named}/, or use "payoff compare".',
  'roles.circle':
    '"translatedFrom" is "{named}", but following it reaches no file without "translatedFrom".',
  'roles.noSuchFile':
    '"translatedFrom" is "{named}", but this article has no file in that language.',
  'roles.addSource': 'Add the source, or remove the setting from the file that is the source.',
  'roles.nameSource': 'Write "translatedFrom: {language}".',
  'address.shared': 'This file and {other} would have one address. Rename one.',
  'address.reserved':
    'The site uses the address "{route}" for a page or a file of its own. Rename this article.',
  'mdx.module': 'This is an MDX import or export.',
  'mdx.component': 'This is an MDX component.',
  'mdx.expression': 'This is an MDX expression.',
  'mdx.fix':
    "A wiki's .mdx file is read as Markdown, so write it in Markdown or HTML. If it is meant as text, name the file .md.",
  'link.draft':
    'The link to "{url}" leads to a draft, which is not published. Take out the link, or its `draft: true`.',
  'link.outside':
    'The link to "{url}" leaves the content folder, which is all that gets published. Move the file in, or give its full address.',
  'link.noFile':
    'The link to "{url}" leads nowhere: there is no file "{path}". Correct the path, or add the file.',
  'link.noArticle': 'The link to "{url}" leads nowhere: there is no article "{slug}".',
  'link.writeArticle': 'Correct the path, or write the article.',
  'link.noAnchor': 'The link to "{url}" names no heading of {path}.',
  'link.anchors': 'Its anchors include {anchors}.',
  'link.noHeadings': 'It has no headings, so remove the anchor.',
  'sync.stale': '{cause}\nBring this in line with {file}:{line}, then run `payoff accept`.',
  'sync.sourceChanged': 'The source has changed: {changes}',
  'sync.disputed': 'Two branches recorded this differently, so it may not match its source.',
  'sync.needsReview': 'This was marked as needing review.',
  'sync.playersReordered':
    'The source\'s players were reordered from "{was}" to "{now}". These labels go by position, so "{label}" now names "{name}". Write them by key: {keyed}',
  'sync.movesReordered':
    'The source\'s moves were reordered from "{was}" to "{now}". These labels go by position, so "{label}" now names "{name}". Write them by key: {keyed}',
  'orphan.unknown':
    'This sync record has no article. If the article was renamed, run "payoff move OLD NEW" with the two paths of its source. If it was deleted, delete this file.',
  'orphan.renamed':
    'This sync record has no article, so no stale text is found. It seems to belong to {article}. Run: {command}',
} as const;
