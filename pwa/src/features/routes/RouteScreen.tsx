import { useMemo, useState } from "preact/hooks";
import { updateResource } from "../../data/changes";
import { formatDistance, formatDuration } from "../../data/format";
import { formatNumber } from "../../data/i18n";
import { useQuery } from "../../data/query";
import type { WalkRoute } from "../../data/types";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/Form";
import { Stats } from "../../ui/lists";
import { QueryView, Section } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { Sheet } from "../../ui/Sheet";
import { WalkHistory } from "../activity/WalkList";
import type { Line } from "../map/layers";
import { MapView } from "../map/MapView";
import { messages } from "./messages";

const getRoutePath = (id: string | number) => `/api/routes/${id}`;

/** `listed` is the route's entry in the cached list, which makes the screen work offline. */
export function RouteScreen({ id, listed }: { id: string; listed?: WalkRoute }) {
  const { data: route = listed, error } = useQuery<WalkRoute>(getRoutePath(id));
  return (
    <Screen title={route ? route.name || messages.unnamed : messages.title} backHref="#/routes">
      <QueryView query={{ data: route, error }}>{(route) => <RouteView route={route} />}</QueryView>
    </Screen>
  );
}

function RouteView({ route }: { route: WalkRoute }) {
  const [isNaming, setNaming] = useState(false);
  const lines = useMemo((): Line[] => [{ kind: "walked", points: route.sketch }], [route.sketch]);
  const saveName = async ({ name = "" }: Record<string, string | undefined>) => {
    await updateResource(getRoutePath(route.id), { name: name.trim() }, messages.routeNamed);
    setNaming(false);
  };
  const actionLabel = route.name ? messages.rename : messages.nameRoute;
  return (
    <>
      <MapView lines={lines} focusPoints={route.sketch} />
      <Stats
        stats={[
          [messages.usualDistance, formatDistance(route.usual_m)],
          [messages.usualTime, formatDuration(route.usual_s)],
          [messages.walks, formatNumber(route.walks)],
        ]}
      />
      <Button variant={route.name ? undefined : "primary"} icon="edit" onClick={() => setNaming(true)}>
        {actionLabel}
      </Button>
      <Section title={messages.walksTitle}>
        <WalkHistory filter={{ route: String(route.id) }} />
      </Section>
      {isNaming && (
        <Sheet title={actionLabel} onClose={() => setNaming(false)}>
          <Form submitLabel={messages.save} onSubmit={saveName}>
            <Field label={messages.nameLabel}>
              <input class="input" name="name" maxLength={60} autocomplete="off" autofocus defaultValue={route.name} />
            </Field>
          </Form>
        </Sheet>
      )}
    </>
  );
}
