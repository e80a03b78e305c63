import { ChevronDown, Ellipsis, type LucideIcon } from "lucide-react";
import { Menu as AriaMenu, Button, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import type { ButtonLook } from "./Button";

export interface MenuChoice {
  label: string;
  onSelect: () => void;
  icon?: LucideIcon;
  danger?: boolean;
  disabled?: boolean;
}

interface MenuProps extends ButtonLook {
  label: string;
  choices: readonly MenuChoice[];
  /** Shows only the icon, by default three dots. */
  iconOnly?: boolean;
}

export function Menu({ label, choices, iconOnly, variant, small, icon }: MenuProps) {
  const Icon = icon ?? (iconOnly ? Ellipsis : undefined);
  return (
    <MenuTrigger>
      <Button
        className="button"
        aria-label={label}
        data-variant={variant ?? (iconOnly ? "quiet" : undefined)}
        data-small={small}
        data-icon-only={iconOnly}
      >
        {Icon && <Icon />}
        {!iconOnly && <span className="truncate">{label}</span>}
        {!iconOnly && <ChevronDown />}
      </Button>
      <Popover className="popover" placement="bottom end" offset={4}>
        <AriaMenu className="menu">
          {choices.map(({ icon: ChoiceIcon, ...choice }) => (
            <MenuItem
              key={choice.label}
              className="menu-item"
              textValue={choice.label}
              data-tone={choice.danger ? "danger" : undefined}
              isDisabled={choice.disabled}
              onAction={choice.onSelect}
            >
              {ChoiceIcon && <ChoiceIcon />}
              {choice.label}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
