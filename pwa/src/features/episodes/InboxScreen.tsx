import "./episodes.css";
import { deleteResource } from "../../data/changes";
import { useQuery } from "../../data/query";
import type { ShowItem } from "../../data/types";
import { Button } from "../../ui/Button";
import { EmptyState, QueryView } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { ItemRow } from "./ItemRow";
import { messages } from "./messages";
import { inboxPath } from "./show";

const dismissItem = ({ id }: ShowItem) => deleteResource(`${inboxPath}/${id}`, messages.itemDismissed);

/** The new items of followed shows that were not prepared. */
export function InboxScreen() {
  const query = useQuery<ShowItem[]>(inboxPath);
  return (
    <Screen title={messages.inboxTitle} backHref="#/learn">
      <QueryView query={query}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon="bell" tone="listening" title={messages.inboxEmptyTitle} body={messages.inboxEmptyBody} />
          ) : (
            <>
              <p class="footnote">{messages.inboxHint}</p>
              <ul class="list">
                {items.map((item) => (
                  <ItemRow key={item.id} item={item} includesShow>
                    <Button
                      variant="text"
                      icon="close"
                      label={messages.dismissNamed(item.title)}
                      onClick={() => dismissItem(item)}
                    />
                  </ItemRow>
                ))}
              </ul>
              <Button onClick={() => Promise.all(items.map(dismissItem))}>{messages.dismissAll}</Button>
            </>
          )
        }
      </QueryView>
    </Screen>
  );
}
