import type { JSX } from 'preact';

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

type TextProps = Props<string> & { placeholder?: string };

export function TextField({ label, value, onChange, placeholder }: TextProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        value={value}
        placeholder={placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function TextArea(props: TextProps & { rows: number; class?: string }): JSX.Element {
  const { label, onChange, ...attributes } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <textarea
        {...attributes}
        dir="auto"
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** Each option is a value and its name. */
export function Choice(
  props: Props<string> & { options: readonly (readonly [string, string])[] },
): JSX.Element {
  const { label, value, onChange, options } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

type SliderProps = Props<string> & { min: number; max: number; step?: number; shown?: string };

export function Slider(props: SliderProps): JSX.Element {
  const { label, onChange, shown = props.value, ...attributes } = props;
  return (
    <label class="field slider">
      <span>
        {label} <b aria-hidden="true">{shown}</b>
      </span>
      <input
        type="range"
        {...attributes}
        aria-valuetext={shown}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Check({ label, value, onChange }: Props<boolean>): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
