import { useGameText } from '../../text/game-text.ts';

/** Phrases that every mind understands. Choosing one puts it in the box. */
export function Examples({ onChoose }: { readonly onChoose: (words: string) => void }) {
  const { help } = useGameText().directing;
  return (
    <section class="examples card" aria-label={help.open}>
      <h3>{help.title}</h3>
      <ul>
        {help.examples.map((words) => (
          <li key={words}>
            <button type="button" onClick={() => onChoose(words)}>
              {words}
            </button>
          </li>
        ))}
      </ul>
      <p class="hint">{help.pointing}</p>
    </section>
  );
}
