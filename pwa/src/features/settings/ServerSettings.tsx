import { useId, useState } from "preact/hooks";
import { getUserMessage } from "../../data/api";
import { useQuery } from "../../data/query";
import type { ServerConfig, ServerConfigPatch } from "../../data/types";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { NavigationRow } from "../../ui/lists";
import { ErrorAlert, QueryView, Section } from "../../ui/primitives";
import { Sheet } from "../../ui/Sheet";
import { showToast } from "../../ui/toast";
import { messages } from "./messages";
import type { LabelProps } from "./rows";
import {
  buildServerForms,
  saveSettings,
  settingsPath,
  type FormAction,
  type FormField,
  type ServerForm,
} from "./serverForms";

/** The app's equivalent of `leash setup`. */
export function ServerSettings() {
  const query = useQuery<ServerConfig>(settingsPath);
  const [selectedForm, setSelectedForm] = useState<ServerForm>();
  return (
    <Section title={messages.setupTitle}>
      <QueryView query={query}>
        {(settings) => (
          <>
            <div class="list">
              {buildServerForms(settings).map((form) => (
                <NavigationRow
                  key={form.title}
                  icon={form.icon}
                  tone="neutral"
                  title={form.title}
                  onClick={() => setSelectedForm(form)}
                >
                  {form.summary}
                </NavigationRow>
              ))}
            </div>
            {settings.overrides.length > 0 && (
              <p class="footnote">{messages.overridesNotice(settings.overrides.join(", "))}</p>
            )}
          </>
        )}
      </QueryView>
      {selectedForm && <SettingSheet form={selectedForm} onClose={() => setSelectedForm(undefined)} />}
    </Section>
  );
}

/** Returns only the changed fields, so that an unedited secret is not cleared. */
function collectEdits(fields: FormField[], form: HTMLFormElement): ServerConfigPatch {
  const formData = new FormData(form);
  return Object.fromEntries(
    fields.flatMap(({ name, value = "" }) => {
      const text = (formData.get(name) as string).trim();
      return text === value ? [] : [[name, name === "logins" ? text.split(/[\s,]+/).filter(Boolean) : text]];
    }),
  );
}

export function SettingSheet({ form, onClose }: { form: ServerForm; onClose: () => void }) {
  const [busy, setBusy] = useState(false);
  const [errorMessage, setErrorMessage] = useState("");
  const runAction = async (run: FormAction["run"]) => {
    setBusy(true);
    setErrorMessage("");
    try {
      showToast(await run());
      onClose();
    } catch (error) {
      setErrorMessage(getUserMessage(error));
      setBusy(false);
    }
  };
  const handleSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const patch = collectEdits(form.fields, event.currentTarget);
    if (Object.keys(patch).length > 0) void runAction(() => saveSettings(patch));
    else onClose();
  };
  return (
    <Sheet title={form.title} onClose={onClose}>
      <form class="stack" onSubmit={handleSubmit}>
        <p class="muted">{form.intro}</p>
        {form.fields.map((field) => (
          <TextField key={field.name} {...messages.fields[field.name]} {...field} />
        ))}
        <ErrorAlert text={errorMessage} />
        <Button variant="primary" submit disabled={busy}>
          {busy ? messages.saving : messages.save}
        </Button>
        <div class="button-row server-actions">
          {form.actions.map(({ label, warning, run }) =>
            warning ? (
              <ConfirmButton key={label} {...messages.confirmAction(label, warning)} onConfirm={() => runAction(run)} />
            ) : (
              <Button key={label} onClick={() => runAction(run)}>
                {label}
              </Button>
            ),
          )}
        </div>
      </form>
    </Sheet>
  );
}

function TextField({ name, label, hint, placeholder, value, suggestions }: FormField & LabelProps) {
  const listId = useId();
  const commonProps = {
    class: "input",
    name,
    placeholder,
    maxLength: 1000,
    autoComplete: "off",
    autoCapitalize: "off",
  } as const;
  return (
    <label class="server-field">
      <strong>{label}</strong>
      {value === undefined ? (
        <input {...commonProps} type="password" />
      ) : (
        <input {...commonProps} defaultValue={value} list={listId} spellcheck={false} autoCorrect="off" />
      )}
      <datalist id={listId}>
        {suggestions?.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
      {hint && <span class="muted small">{hint}</span>}
    </label>
  );
}
