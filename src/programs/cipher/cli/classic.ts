import { withPrompter } from '../../../terminal/io/prompter.ts';
import { menu } from '../classic/menu.ts';

export function classic(): Promise<void> {
  return withPrompter(menu);
}
