export interface Token {
  text: string;
  /** As TypeScript classes it: `keyword`, `comment`, `stringLiteral` and so on. */
  kind: string;
}

export interface Source {
  /** The file and the line. */
  place: string;
  tokens: Token[];
}
