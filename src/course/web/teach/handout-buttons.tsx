import type { JSX } from 'preact';
import { download } from '../../../browser/download.ts';
import { printHtml } from '../../../browser/print-html.ts';
import { handoutPage } from '../../reports/handout-page.ts';
import type { ConfiguredAssignment } from '../../settings.ts';

export function HandoutButtons({ set }: { set?: ConfiguredAssignment }): JSX.Element {
  const print = async (): Promise<void> => printHtml('The handout', await handoutPage(set!));
  const save = async (): Promise<void> =>
    download(`${set!.assignment.about.name}-handout.html`, 'text/html', await handoutPage(set!));
  return (
    <>
      <button disabled={!set} onClick={() => void print()}>
        Print the handout
      </button>
      <button disabled={!set} onClick={() => void save()}>
        Save the handout
      </button>
    </>
  );
}
