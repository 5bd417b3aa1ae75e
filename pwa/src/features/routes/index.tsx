import { formatDistance, formatDuration, joinDetails } from "../../data/format";
import { useQuery } from "../../data/query";
import type { WalkRoute } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { Caption } from "../../ui/lists";
import { EmptyState, QueryView } from "../../ui/primitives";
import type { Route } from "../../ui/router";
import { Screen } from "../../ui/Screen";
import { RouteThumbnail } from "../activity/WalkList";
import { messages } from "./messages";
import { RouteScreen } from "./RouteScreen";

/** Routes "#/routes" and "#/routes/ID". */
export default function RoutesArea({ path: [id] }: Route) {
  const query = useQuery<WalkRoute[]>("/api/routes");
  if (id) return <RouteScreen id={id} listed={query.data?.find((route) => String(route.id) === id)} />;
  return (
    <Screen title={messages.title} backHref="#/activity">
      <QueryView query={query}>
        {(routes) =>
          routes.length === 0 ? (
            <EmptyState icon="route" tone="progress" title={messages.emptyTitle} body={messages.emptyBody} />
          ) : (
            <ul class="list">
              {routes.map((route) => (
                <RouteRow key={route.id} route={route} />
              ))}
            </ul>
          )
        }
      </QueryView>
    </Screen>
  );
}

function RouteRow({ route }: { route: WalkRoute }) {
  return (
    <li>
      <a class="row" href={`#/routes/${route.id}`}>
        <RouteThumbnail points={route.sketch} icon="route" tone={route.name ? "progress" : "neutral"} />
        <Caption title={route.name || messages.unnamed}>
          {joinDetails(formatDistance(route.usual_m), formatDuration(route.usual_s), messages.walkCount(route.walks))}
        </Caption>
        <Icon name="forward" size={18} />
      </a>
    </li>
  );
}
