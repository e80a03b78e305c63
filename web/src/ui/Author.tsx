import { Sparkles, User } from "lucide-react";

/** Who did something: a person, or that person's agent. */
export function Author({ author }: { author: { name: string; agent?: boolean } }) {
  return (
    <span className="author" data-tone={author.agent ? "agent" : undefined}>
      {author.agent ? <Sparkles /> : <User />}
      <span className="truncate">{author.agent ? `${author.name}’s agent` : author.name}</span>
    </span>
  );
}
