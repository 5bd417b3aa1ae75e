import { prefersHeadsetMicrophone } from "../../recording/microphone";
import { NavigationRow } from "../../ui/lists";
import { themeSetting, type ThemeSetting } from "../../ui/theme";
import { messages } from "./messages";
import { SelectRow, SettingRow, SettingsGroup, Switch } from "./rows";

const themeOptions = Object.entries(messages.themes) as [ThemeSetting, string][];

/** The settings that are stored on this device only. */
export function DeviceSettings() {
  return (
    <SettingsGroup title={messages.deviceTitle}>
      <SelectRow
        label={messages.theme}
        options={themeOptions}
        value={themeSetting.value}
        onChange={(theme) => (themeSetting.value = theme)}
      />
      <SettingRow {...messages.headsetMicrophone}>
        <Switch checked={prefersHeadsetMicrophone.value} onChange={(isOn) => (prefersHeadsetMicrophone.value = isOn)} />
      </SettingRow>
      <NavigationRow href="#/settings/check" title={messages.checkLink}>
        {messages.checkLinkHint}
      </NavigationRow>
    </SettingsGroup>
  );
}
