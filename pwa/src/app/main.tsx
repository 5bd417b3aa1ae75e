import "../ui/theme.css";
import "../ui/layout.css";
import "../ui/controls.css";
import "./desktop.css";
import { render } from "preact";
import { locale } from "../data/i18n";
import { startOutboxSync } from "../data/outbox";
import { bindHeadsetDuringWalks } from "../features/listening/mark";
import { rangeTracker } from "../player/listeningLog";
import { bindMediaSession } from "../player/mediaSession";
import { startQueueSync } from "../player/queueSync";
import { startRecorder } from "../recording/recorder";
import { installDoubleTapGuard } from "../ui/doubleTapGuard";
import { registerServiceWorker } from "../ui/installation";
import { bindTheme } from "../ui/theme";
import { showToast } from "../ui/toast";
import { App } from "./App";
import { messages } from "./messages";
import { startCacheRefresh } from "./prefetch";
import { announceMilestones, pausePlaybackWhileRecording } from "./walkAudio";

document.documentElement.lang = locale;
bindTheme();
installDoubleTapGuard();
bindMediaSession();
pausePlaybackWhileRecording();
bindHeadsetDuringWalks();
// The browser may kill a hidden page without another event.
document.addEventListener("visibilitychange", rangeTracker.flush);
startQueueSync();

// The first render waits for IndexedDB, so that the home screen does not flash during an active walk.
void startRecorder()
  .catch(() => showToast(messages.storageUnavailable))
  .then(() => {
    announceMilestones();
    render(<App />, document.getElementById("app") ?? document.body);
    startOutboxSync();
    startCacheRefresh();
    registerServiceWorker().catch(console.warn);
  });
