import type { Format } from './reading.ts';
import { readSoftboolFile } from './softbool-file.ts';

export const softbool: Format = {
  id: 'softbool',
  // The key may come anywhere, since some tools sort keys. Inside a string, its quotation marks would be escaped.
  recognises: (text) => /^\s*\{/.test(text) && /[{,]\s*"softbool"\s*:\s*"?\d/.test(text),

  read(text, reading) {
    const { documents, topics, judgments, ...stated } = readSoftboolFile(text, reading.name);
    for (const document of documents) reading.addDocument(document);
    for (const topic of topics) reading.addTopic(topic);
    for (const judgment of judgments) reading.addJudgment(judgment);
    reading.stated = stated;
  },
};
