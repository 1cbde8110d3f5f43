export const formatMessages = {
  // The import as a whole
  noFiles: 'There is no file to read. The folder or archive may be empty.',
  importTooLarge:
    '“{{file}}” takes this import past the limit of {{limit}} MB after unpacking. Open a part of the collection.',
  importTooManyDocuments:
    '“{{file}}” takes this import past the limit of {{limit, number}} documents. Open a part of the collection.',
  importTooManyRows:
    '“{{file}}” is past the limit of {{limit, number}} documents, topics or judgments. Open a part of it.',
  textsWithMatrix:
    '“{{file}}” holds texts and “{{other}}” holds a matrix. A collection is one or the other, so open them separately.',
  weightsWithCounts:
    '“{{file}}” holds weights and “{{other}}” holds counts. A collection is one or the other, so open them separately.',
  moreNotices: 'Further notices of this kind are not shown: {{more}} more.',

  // Files that cannot be read
  fileIsEmpty: '“{{file}}” is empty.',
  fileHasNoRecords: '“{{file}}” holds no documents, topics or judgments that can be read.',
  fileIsPdf:
    '“{{file}}” is a PDF, which Softbool cannot read. Copy its text and paste it, or save it as plain text.',
  fileIsWord:
    '“{{file}}” is a Word, slide or e-book file, which Softbool cannot read. Copy its text and paste it, or save it as plain text (.txt).',
  fileIsOtherSpreadsheet:
    '“{{file}}” is an old Excel file (.xls), a workbook with a password, or another program’s spreadsheet. Save it as .xlsx or CSV, with no password.',
  fileIsImage:
    '“{{file}}” is an image, and Softbool reads only text. Type or paste the words or numbers that it shows.',
  fileIsOtherArchive:
    '“{{file}}” is a kind of archive that Softbool cannot open. Unpack it and open the files, or pack them as .zip or .tar.gz.',
  fileIsWebPage:
    '“{{file}}” is a web page (HTML). Copy its text and paste it or, if it shows a data file, download that file itself.',
  fileIsOtherReferences:
    '“{{file}}” holds references as BibTeX, or in a database’s own format. Export them as RIS or CSV instead.',
  fileIsXml:
    '“{{file}}” is XML, but not TREC documents or topics. Save its records as CSV, JSON or RIS instead.',
  fileIsLesson: '“{{file}}” is a lesson, not a collection. Open it under Learn, in Lessons.',
  fileIsAnswers: '“{{file}}” holds a student’s answers. Open it under Learn, in Exercises, with Mark.',
  fileIsRun:
    '“{{file}}” is a TREC run: another system’s results. Softbool needs the documents, topics and judgments.',
  fileIsBinary: '“{{file}}” is not a text file. Save what it holds as plain text, CSV, .xlsx or JSON.',
  fileIsCompanion:
    '“{{file}}” seems to describe the collection, so it was left out. To search it, open it by itself.',
  archiveBroken:
    '“{{file}}” cannot be unpacked: it is damaged, incomplete or has a password. Unpack it yourself, or get a new copy.',
  archiveTooDeep: '“{{file}}” lies inside too many other archives. Unpack them and open the files.',
  workbookBroken:
    '“{{file}}” is a damaged workbook. Open it in a spreadsheet and save it again, as .xlsx or CSV.',
  textGarbled:
    '“{{file}}”, line {{line}}: “{{text}}” looks garbled. If much of the text does, choose an encoding other than {{encoding}}.',

  // Records
  lineOutsideRecord: '“{{file}}”, line {{line}}: this text belongs to no record, so it was left out.',
  idRenamed:
    '“{{file}}”, line {{line}}: the id “{{id}}” is already in use, so this one is now “{{renamed}}”.',
  idRenamedNoLine: '“{{file}}”: the id “{{id}}” is already in use, so the later one is now “{{renamed}}”.',
  idMade: '“{{file}}”, line {{line}}: this document has no id, so it is now “{{id}}”.',
  idMadeNoLine: '“{{file}}”: a document has no id, so it is now “{{id}}”.',

  // Topics and judgments
  takenAsTopics: '“{{file}}” was read as topics, since the judgments use its ids for topics.',
  takenAsRequests:
    '“{{file}}”: few of its queries look Boolean, so all were read as requests in plain language. If they are Boolean, head their column “boolean query”.',
  takenAsQueryLines: '“{{file}}” was read as topics, one to a line, because of its name.',
  topicEmpty: '“{{file}}”, line {{line}}: this topic has no request and no query, so it was left out.',
  topicReplaced: 'Topic “{{id}}” was replaced by the new topic with that id.',
  topicDetailsLeftOut:
    '“{{file}}”: each topic’s title is its request. The longer descriptions were left out.',
  topicsByPosition:
    '“{{file}}” numbers the topics 1, 2, 3 and so on, not by their ids, so its judgments were matched to them by position.',
  cranfieldGrades:
    '“{{file}}” has Cranfield’s grades, where 1 is best and −1 is not relevant. They now run from 4 (best) down to 0.',
  brokenJudgment:
    '“{{file}}”, line {{line}}: this is not a judgment (a topic, a document and a grade), so it was left out.',
  judgedDocumentUnknown:
    '“{{file}}”, line {{line}}: no document has the id “{{id}}”, so this judgment was left out.',
  judgedDocumentUnknownNoLine: '“{{file}}”: no document has the id “{{id}}”, so its judgment was left out.',
  judgedTopicUnknown:
    '“{{file}}”, line {{line}}: no topic has the id “{{id}}”. Its judgments are kept until you add it.',
  judgedTopicUnknownNoLine:
    '“{{file}}”: no topic has the id “{{id}}”. Its judgments are kept until you add it.',
  judgedTwice:
    '“{{file}}”, line {{line}}: document “{{id}}” already has another grade for topic “{{topic}}”. This later grade is used.',
  judgedTwiceNoLine:
    '“{{file}}”: document “{{id}}” has two grades for topic “{{topic}}”. The later one is used.',

  // Tables and matrices
  sheetTooLarge:
    '“{{file}}” has a sheet that reaches cell {{cell}}, past the limit of {{limit, number}} cells. Delete any stray cells far from the table, or save it as CSV.',
  sheetLeftOut:
    '“{{file}}”: only the sheet “{{read}}” was read. To read “{{sheet}}”, save it as a file of its own.',
  rowOutsideTable:
    '“{{file}}”, line {{line}}: “{{text}}” seems to be a title or a note, not a row of the table, so it was left out.',
  strayQuote:
    '“{{file}}”, line {{line}}: a quotation mark is unclosed or out of place, so it was read as ordinary text. Check this row.',
  keyGuessed: '“{{file}}” has no field named text or abstract, so “{{key}}” was taken as the text.',
  columnTakenAsIds:
    '“{{file}}”: the column “{{heading}}” rises like row numbers, so it was taken as the ids. If it is a term, put a column of ids before it.',
  columnGuessed:
    '“{{file}}” has no column named text or abstract, so column {{column}} was taken as the text. Check the choice of columns.',
  noTextColumn:
    '“{{file}}” has no column of text. Choose a column for the title, abstract or text, or read the table as a matrix.',
  rowTooLong:
    '“{{file}}”, line {{line}}: this row has more cells than the table has columns, so the extra ones were added to its text. Put quotation marks around a cell that holds the separator.',
  rowWithoutText:
    '“{{file}}”, line {{line}}: this row has no title, abstract or text, so its document is empty.',
  matrixNeedsHeadings:
    '“{{file}}”, line {{line}}: the numbers start with no headings above them. Add a first row that names the terms.',
  matrixRowTooLong:
    '“{{file}}”, line {{line}}: the value “{{value}}” has no heading above it. Add the heading or, if the numbers have decimal commas, separate the cells with semicolons.',
  matrixRowShort:
    '“{{file}}”, line {{line}}: this row has fewer cells than the table has columns, so the last ones were read as 0.',
  matrixTermMissing:
    '“{{file}}”, line {{line}}: this row has numbers but no term. Write the term in its first cell.',
  matrixTermRepeated:
    '“{{file}}”, line {{line}}: “{{term}}” and “{{other}}” are the same term, since letter case and spacing do not count. Rename or remove one.',
  matrixWithoutNumbers:
    '“{{file}}” has no column of numbers with a heading, so it cannot be read as a matrix.',
  matrixTotalLeftOut: '“{{file}}”, line {{line}}: “{{label}}” is the sum of the others, so it was left out.',
  matrixLooksTransposed:
    '“{{file}}”: the terms look like the names of documents. If they are, swap the rows and columns.',
  matrixColumnLeftOut:
    '“{{file}}”: the column “{{heading}}” holds text, which a matrix cannot keep, so it was left out.',
  cellNotNumber:
    '“{{file}}”, line {{line}}: the cell for “{{term}}” in document “{{id}}” holds “{{value}}”, which is not a number.',
  cellOutOfRange:
    '“{{file}}”, line {{line}}: the cell for “{{term}}” in document “{{id}}” holds {{value}}. Use weights from 0 to 1 throughout, or whole counts throughout.',
  cellAmbiguous:
    '“{{file}}”, line {{line}}: the cell for “{{term}}” in document “{{id}}” holds {{value}}, which could have decimals or thousands. Write counts with digits only.',

  // JSON and Softbool's own file
  jsonBroken:
    '“{{file}}”, line {{line}}: this is not valid JSON. Look for a missing or extra comma, quotation mark or bracket.',
  jsonBrokenNoLine:
    '“{{file}}” is not valid JSON. Look for a missing or extra comma, quotation mark or bracket.',
  jsonWithoutRecords:
    '“{{file}}” has no JSON record that can be read. Each needs a title, abstract or text, or else weights from 0 to 1 or whole counts, as in {"id": "d1", "text": "owl"}.',
  jsonLineBroken: '“{{file}}”, line {{line}}: this line is not valid JSON, so it was left out.',
  recordUnreadable:
    '“{{file}}”, line {{line}}: this record has no title, abstract or text, and no valid weights or counts, so it was left out.',
  recordUnreadableNoLine:
    '“{{file}}”: record {{position}} has no title, abstract or text, and no valid weights or counts, so it was left out.',
  softboolLater:
    '“{{file}}” was saved by a later Softbool, in format {{version}}; this one reads format {{known}}. Update Softbool to open it.',
  softboolBroken: '“{{file}}” is not a valid Softbool file: “{{path}}” is missing or has a wrong value.',
};
