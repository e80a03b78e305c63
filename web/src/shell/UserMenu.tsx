import { CircleUser, FolderOpen, LogOut } from "lucide-react";
import { navigate } from "wouter/use-browser-location";
import { refusalOf, toastRefusal } from "../api";
import { Menu } from "../ui";
import { signOut, type User } from "./session";

export function UserMenu({ user, iconOnly }: { user: User; iconOnly?: boolean }) {
  return (
    <Menu
      label={user.name}
      icon={CircleUser}
      iconOnly={iconOnly}
      variant="quiet"
      choices={[
        { label: "All projects", icon: FolderOpen, onSelect: () => navigate("/") },
        {
          label: "Sign out",
          icon: LogOut,
          onSelect: () => signOut().catch((error) => toastRefusal(refusalOf(error))),
        },
      ]}
    />
  );
}
