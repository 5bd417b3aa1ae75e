import "./settings.css";
import { prefs } from "../../data/prefs";
import { useIsDemo } from "../../data/query";
import { Callout } from "../../ui/primitives";
import type { Route } from "../../ui/router";
import { Screen } from "../../ui/Screen";
import { OutboxLink } from "../outbox/status/OutboxLink";
import { TrashLink } from "../trash/TrashLink";
import { CheckScreen } from "./check/CheckScreen";
import { DeviceSettings } from "./DeviceSettings";
import { LoggersScreen } from "./LoggersScreen";
import { messages } from "./messages";
import { Preferences } from "./preferences";
import { ServerSettings } from "./ServerSettings";
import { SetupScreen } from "./setup/SetupScreen";
import { StatusSection } from "./StatusSection";

export default function SettingsScreen({ path: [page] }: Route) {
  const isDemo = useIsDemo();
  if (page === "loggers") return <LoggersScreen />;
  if (page === "check") return <CheckScreen />;
  if (page === "start") return <SetupScreen />;

  return (
    <Screen title={messages.title} backHref="#/">
      <OutboxLink />
      <StatusSection />
      {!isDemo && <ServerSettings />}
      <DeviceSettings />
      <TrashLink />
      {prefs.value ? (
        <Preferences {...prefs.value} />
      ) : (
        <Callout icon="cloud-off" tone="neutral">
          {messages.prefsUnavailable}
        </Callout>
      )}
    </Screen>
  );
}
