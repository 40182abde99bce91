import type { EditorSnapshot, Send } from '../machine';

/** A part of the editor is a function of the chart's snapshot, and sends it events. */
export interface EditorProps {
  snapshot: EditorSnapshot;
  send: Send;
}
