import { formatTime, getMetersPerUnit } from "../../data/format";
import { getDeviceTimeZone, savePrefs } from "../../data/prefs";
import type { Prefs } from "../../data/types";
import { NavigationRow } from "../../ui/lists";
import { missionsEnabled } from "../missions/offer";
import { LanguageSettings } from "./LanguageSettings";
import { messages } from "./messages";
import { NotificationsRow } from "./NotificationsRow";
import { BooleanPref, NumberPref, SelectPref, SelectRow, SettingRow, SettingsGroup, Switch, UrlPref } from "./rows";

const unitOptions = [
  ["km", messages.kilometres],
  ["mi", messages.miles],
] as const;
const hourOptions = Array.from({ length: 24 }, (_, hour) => [hour, formatTime(hour * 3_600_000, "UTC")] as const);

/** The first option unpins the zone, which then follows the device. */
function TimeZonePref({ zone, zone_pinned }: Prefs) {
  const deviceZone = getDeviceTimeZone();
  // Intl.supportedValuesOf omits some names that the server accepts, such as UTC.
  const zones = [...new Set([zone || deviceZone, deviceZone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const formatZone = (name: string) => name.replaceAll("_", " ");
  const saveZone = (name: string) => savePrefs({ zone: name || deviceZone, zone_pinned: name !== "" });
  return (
    <SelectRow
      label={messages.timeZone}
      hint={zone_pinned ? undefined : messages.automaticZoneHint(formatZone(zone || deviceZone))}
      options={[["", messages.automaticZone], ...zones.map((name) => [name, formatZone(name)] as const)]}
      value={zone_pinned ? zone : ""}
      onChange={saveZone}
    />
  );
}

export function Preferences(preferences: Prefs) {
  const { units } = preferences;
  return (
    <>
      <LanguageSettings {...preferences} />
      <SettingsGroup title={messages.walkingTitle}>
        <SelectPref name="units" options={unitOptions} />
        <NumberPref name="weekly_goal_m" scale={getMetersPerUnit()} step={0.1} hint={messages.weeklyGoalHint[units]} />
        <BooleanPref name="spoken_cues" hint={messages.spokenCuesHint[units]} />
        <SettingRow label={messages.missions} hint={messages.missionsHint}>
          <Switch checked={missionsEnabled.value} onChange={(enabled) => (missionsEnabled.value = enabled)} />
        </SettingRow>
        <NavigationRow href="#/settings/loggers" title={messages.loggersLink}>
          {messages.loggersLinkHint}
        </NavigationRow>
      </SettingsGroup>
      <SettingsGroup title={messages.dayTitle}>
        <TimeZonePref {...preferences} />
        <SelectPref name="day_starts_at" options={hourOptions} />
      </SettingsGroup>
      <SettingsGroup title={messages.messagesTitle}>
        <NotificationsRow />
        <BooleanPref name="nudges" />
        <SelectPref name="quiet_from" options={hourOptions} />
        <SelectPref name="quiet_until" options={hourOptions} />
      </SettingsGroup>
      <SettingsGroup title={messages.searchTitle}>
        <NumberPref name="searches_per_walk" />
        <NumberPref name="searches_per_day" />
      </SettingsGroup>
      <SettingsGroup title={messages.privacyTitle}>
        <BooleanPref name="route_picture" />
        <BooleanPref name="base_map" />
        <UrlPref name="tile_url" />
      </SettingsGroup>
    </>
  );
}
