import type { JSX } from 'preact';
import { Choice } from '../../../../browser/controls/fields.tsx';
import type { Words, WordsForm } from './words-form.ts';

type Option = [value: string, name: string];

export function ColumnChoices(props: { form: WordsForm; words: Words }): JSX.Element | null {
  const { form } = props;
  const { columns, isHeaded } = props.words;
  if (!columns) return null;

  const byNumber = columns.map(({ number, samples }): Option => [
    String(number),
    `Column ${number}: ${samples.join(', ')}…`,
  ]);
  const byHeading = columns.map(({ samples: [heading = ''] }): Option => [
    heading,
    `Under the heading “${heading}”`,
  ]);
  const unchosen = (otherwise: string): Option => [
    '',
    isHeaded ? 'As the headings say' : otherwise,
  ];
  return (
    <>
      <Choice
        label="Which column holds the words?"
        options={[
          unchosen('Choose…'),
          ...byNumber,
          ...(isHeaded ? [] : byHeading),
          ['all', 'Every cell is a word'],
        ]}
        {...form.bind('column')}
      />
      {form.value.column !== 'all' && (
        <Choice
          label="And the clues?"
          options={[unchosen('None'), ...byNumber]}
          {...form.bind('clueColumn')}
        />
      )}
    </>
  );
}
