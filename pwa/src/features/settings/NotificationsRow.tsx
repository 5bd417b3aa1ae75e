import { disablePush, enablePush, isPushEnabled, isPushSupported } from "../../data/push";
import { messages } from "./messages";
import { SettingRow, Switch } from "./rows";

/** The switch for Web Push on this device. */
export function NotificationsRow() {
  const setEnabled = (isEnabled: boolean) => (isEnabled ? enablePush() : disablePush());
  const hint = isPushSupported ? messages.notificationsHint : messages.notificationsUnsupported;
  return (
    <SettingRow label={messages.notifications} hint={hint}>
      {isPushSupported && <Switch checked={isPushEnabled.value} onChange={setEnabled} />}
    </SettingRow>
  );
}
