import { Author, useFormat } from "../ui";
import type { Case } from "./types";

/** Takes events oldest first, and shows the latest at the top. */
export function Timeline({ events }: { events: Case["events"] }) {
  const format = useFormat();
  return (
    <ol className="assets-timeline plain-list">
      {events
        .map((event, index) => (
          <li key={index}>
            <time className="muted small num" dateTime={event.at}>
              {format.day(event.at)}, {format.time(event.at)}
            </time>
            <span className="assets-text">{event.text}</span>
            <span className="muted small">
              {event.by.user.startsWith("@") ? event.by.name : <Author author={event.by} />}
            </span>
          </li>
        ))
        .reverse()}
    </ol>
  );
}
