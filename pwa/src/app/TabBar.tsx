import { activeWalk } from "../recording/recorder";
import { Icon } from "../ui/Icon";
import { route } from "../ui/router";
import { getArea, tabs, type Tab } from "./areas";
import { messages } from "./messages";
import { isShortcutHelpOpen } from "./shortcuts";

const settingsTab: Tab = { area: "settings", label: messages.settingsTab, icon: "settings" };

/** The main navigation: a bottom bar, or a sidebar if `isWide`. */
export function TabBar({ isWide }: { isWide: boolean }) {
  return (
    <nav class="tab-bar" aria-label={messages.tabBarLabel}>
      {isWide && (
        <p class="brand cluster">
          <img src="/icon.svg" alt="" width={32} height={32} />
          {messages.appName}
        </p>
      )}
      {tabs.map((tab) => (
        <TabLink key={tab.area} {...tab} />
      ))}
      {isWide && (
        <div class="sidebar-footer">
          <button type="button" onClick={() => (isShortcutHelpOpen.value = true)}>
            <Icon name="question" />
            {messages.shortcutsLink}
          </button>
          <TabLink {...settingsTab} />
        </div>
      )}
    </nav>
  );
}

function TabLink({ area, icon, label }: Tab) {
  return (
    <a href={`#/${area}`} aria-current={area === getArea(route.value).tab ? "page" : undefined}>
      <Icon name={icon} />
      {area === "" && activeWalk.value ? <span class="activity-indicator">{messages.activeWalkTab}</span> : label}
    </a>
  );
}
