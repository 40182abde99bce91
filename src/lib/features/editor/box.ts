import type { ListFile } from './import/file';
import type { ListText } from './import/options';
import { readList, type ParsedList } from './import/read';

/** The inbox: a list that has not become rows yet, and the choices of how to read it. */
export interface Box extends ListText {
  /** The file that the text came from, for as long as the page is open. */
  source?: ListFile;
  /** That file's name, without its ending. */
  stem?: string;
}

export const EMPTY_BOX: Box = { text: '', options: {} };

const lists = new WeakMap<Box, ParsedList>();

/** Read once for each box, so that a previewed pair and the taken one are the same object. */
export function listOf(box: Box): ParsedList {
  if (!lists.has(box)) lists.set(box, readList(box.text, box.options));
  return lists.get(box)!;
}
