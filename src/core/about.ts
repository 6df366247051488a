/** How a program introduces itself, in the command's list and on the home page. */
export interface About {
  /** Its word in the command, its route in the page and its entry in the library. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
}
