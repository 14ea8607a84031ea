import { chooseLanguage, languages } from "../platform/language.ts";
import { attempt } from "../state/notices.ts";
import { language, say } from "../words/say.ts";

export function LanguageSwitch() {
  const { tag } = language.value;

  async function choose(list: HTMLSelectElement) {
    const chosen = languages[list.selectedIndex];
    if (chosen) await attempt(() => chooseLanguage(chosen));
    list.value = language.value.tag;
  }

  return (
    <div class="language">
      <span aria-hidden="true">{tag}</span>
      <select
        aria-label={say("page-language")}
        title={say("page-language")}
        value={tag}
        onChange={({ currentTarget }) => choose(currentTarget)}
      >
        {languages.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
