// Generated from the node declarations by `npm run generate`.
import type * as shared from './shared.ts';

export type MaterialNodes = AppBarNode | NavigationBarNode | NavigationRailNode | TabBarNode | BottomAppBarNode | DrawerNode | FabNode | ListTileNode | ChipNode | BadgeNode | CircleAvatarNode | TooltipNode | PopupMenuNode | BannerNode | CarouselNode | CircularProgressIndicatorNode | LinearProgressIndicatorNode | DialogNode | BottomSheetNode | DatePickerNode | TimePickerNode | SnackBarNode;

interface AppBarNode extends shared.AnyNode {
  /** A title bar with icon buttons. It stands in the flow, like any box. */ type: 'appBar';
  /** Default: "". */ title?: string | null;
  color?: shared.Color | null;
  /** Unset inside a drawer node, a button that opens the drawer. */ leading?: { /** Default: "info". */ icon?: shared.IconName | null; tooltip?: string | null; onTap?: shared.Handler | null; /** Sent with the tap. */ payload?: object | null; } | null;
  /** Default: []. */ actions?: ({ /** Default: "info". */ icon?: shared.IconName | null; tooltip?: string | null; onTap?: shared.Handler | null; /** Sent with the tap. */ payload?: object | null; })[] | null;
}
interface NavigationBarNode extends shared.AnyNode {
  /** A row of destinations, one of them selected. */ type: 'navigationBar';
  /** Default: []. */ destinations?: ({ /** Default: "info". */ icon?: shared.IconName | null; /** Default: "". */ label?: string | number | null; })[] | null;
  /** Default: 0. */ selectedIndex?: number | null;
  /** Sends {value: index}. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null; /** The same as `onChange`. */ onSelected?: shared.Handler | null;
}
interface NavigationRailNode extends shared.AnyNode {
  /** A column of destinations, whose labels are hidden. */ type: 'navigationRail';
  /** Default: []. */ destinations?: ({ /** Default: "info". */ icon?: shared.IconName | null; /** Default: "". */ label?: string | number | null; })[] | null;
  /** Default: 0. */ selectedIndex?: number | null;
  /** Sends {value: index}. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null; /** The same as `onChange`. */ onSelected?: shared.Handler | null;
}
interface TabBarNode extends shared.AnyNode {
  /** A strip of tabs and their pages. It needs a bounded height. */ type: 'tabBar';
  /** Default: []. */ tabs?: (string | number)[] | null;
  /** One page per tab. */ children?: (shared.Child)[] | null;
  /** A new value opens that tab. Only on the `web` target. */ selectedIndex?: shared.OnWeb<number> | null;
  /** Sends {value: index}. Only on the `web` target. */ onChange?: shared.OnWeb<shared.Handler> | null; /** The same as `onChange`. */ onChanged?: shared.OnWeb<shared.Handler> | null;
}
interface BottomAppBarNode extends shared.AnyNode {
  /** A bar that holds a row of nodes. */ type: 'bottomAppBar';
  children?: (shared.Child)[] | null;
  color?: shared.Color | null;
}
interface DrawerNode extends shared.AnyNode {
  /** A page with a side panel, which opens from an appBar that has no leading button. */ type: 'drawer';
  child?: shared.Child | null;
  /** The panel. */ drawer?: shared.Child | null;
}
interface FabNode extends shared.AnyNode {
  /** A floating action button. It stands in the flow; pin it in a stack to float it. */ type: 'fab';
  /** Without a label, add by default. */ icon?: shared.IconName | null;
  /** Makes the button extended. */ label?: string | null;
  /** Only without a label. Default: false. */ mini?: boolean | null;
  onTap?: shared.Handler | null;
  /** Sent with the tap. */ payload?: object | null;
}
interface ListTileNode extends shared.AnyNode {
  /** A list row with a title, a subtitle, and an icon or node at each end. */ type: 'listTile';
  /** Default: "". */ title?: string | number | null; /** The same as `title`. */ data?: string | number | null; /** The same as `title`. */ label?: string | number | null;
  subtitle?: string | number | null;
  leading?: shared.Child | shared.IconName | null;
  trailing?: shared.Child | shared.IconName | null;
  /** Default: false. */ dense?: boolean | null;
  /** Default: true. */ enabled?: boolean | null;
  onTap?: shared.Handler | null; /** The same as `onTap`. */ onPress?: shared.Handler | null;
  /** Sent with the tap. */ payload?: object | null;
}
interface ChipNode extends shared.AnyNode {
  /** A small outlined label that can be tapped. */ type: 'chip';
  /** Default: "". */ label?: string | number | null; /** The same as `label`. */ data?: string | number | null; /** The same as `label`. */ text?: string | number | null;
  icon?: shared.IconName | null;
  /** Fills and ticks the chip. Only on the `web` target. */ selected?: shared.OnWeb<boolean> | null;
  onTap?: shared.Handler | null;
  /** Sent with the tap. */ payload?: object | null;
}
interface BadgeNode extends shared.AnyNode {
  /** A count or word over the corner of its child. */ type: 'badge';
  /** Empty hides the badge. Default: "". */ label?: string | number | null; /** The same as `label`. */ data?: string | number | null; /** The same as `label`. */ text?: string | number | null;
  backgroundColor?: shared.Color | null;
  /** A bell by default. */ child?: shared.Child | null;
}
interface CircleAvatarNode extends shared.AnyNode {
  /** A round picture, or an initial. */ type: 'circleAvatar';
  /** Default: 20. */ radius?: number | null;
  url?: string | null; /** The same as `url`. */ image?: string | null;
  /** Only its first character shows. Default: "". */ data?: string | number | null; /** The same as `data`. */ label?: string | number | null; /** The same as `data`. */ text?: string | number | null;
  /** Default: "#673AB7". */ backgroundColor?: shared.Color | null; /** The same as `backgroundColor`. */ color?: shared.Color | null;
  /** Default: "white". */ foregroundColor?: shared.Color | null;
}
interface TooltipNode extends shared.AnyNode {
  /** Shows a message on hover, focus or a long press. */ type: 'tooltip';
  /** Default: "". */ message?: string | number | null;
  child?: shared.Child | null;
}
interface PopupMenuNode extends shared.AnyNode {
  /** An icon button that opens a menu. */ type: 'popupMenu';
  /** Default: []. */ items?: ({ /** Default: "". */ value?: string | number | null; label?: string | number | null; icon?: shared.IconName | null; } | string | number)[] | null;
  /** Default: "more_vert". */ icon?: shared.IconName | null;
  /** Sends {value}, as a string. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null; /** The same as `onChange`. */ onSelected?: shared.Handler | null;
}
interface BannerNode extends shared.AnyNode {
  /** A message with text buttons. It stands in the flow and never hides itself. */ type: 'banner';
  /** Default: "". */ message?: string | number | null;
  icon?: shared.IconName | null;
  /** Default: []. */ actions?: ({ /** Default: "". */ label?: string | number | null; onTap?: shared.Handler | null; /** Sent with the tap. */ payload?: object | null; })[] | null;
}
interface CarouselNode extends shared.AnyNode {
  /** Items that scroll sideways and narrow at the edges. They take no taps. */ type: 'carousel';
  children?: (shared.Child)[] | null;
  /** The width of an item. Default: 200. */ itemExtent?: number | null;
  /** The least that it narrows to. Default: 0. */ shrinkExtent?: number | null;
}
interface CircularProgressIndicatorNode extends shared.AnyNode {
  /** A spinner. */ type: 'circularProgressIndicator';
  /** Default: 24. */ size?: number | null;
  /** Default: 2. */ strokeWidth?: number | null;
  color?: shared.Color | null;
}
interface LinearProgressIndicatorNode extends shared.AnyNode {
  /** A progress bar. */ type: 'linearProgressIndicator';
  /** From 0 to 1. Unset, the bar keeps moving. */ value?: number | null;
  /** Default: 4. */ height?: number | null;
  color?: shared.Color | null;
  backgroundColor?: shared.Color | null;
}
interface DialogNode extends shared.AnyNode {
  /** A modal dialog, which opens when it enters the tree. */ type: 'dialog';
  title?: string | number | null;
  /** Wins over child. */ message?: string | number | null;
  child?: shared.Child | null;
  /** Each closes the dialog. Default: []. */ actions?: ({ /** Default: "". */ label?: string | number | null; onTap?: shared.Handler | null; /** Sent with the tap. */ payload?: object | null; })[] | null;
  /** By a tap outside, or Escape. Default: true. */ dismissible?: boolean | null;
  /** Default: "dialogDismiss". */ onDismiss?: shared.Handler | null;
}
interface BottomSheetNode extends shared.AnyNode {
  /** A modal sheet, which slides up when it enters the tree. */ type: 'bottomSheet';
  child?: shared.Child | null;
  height?: number | null;
  /** Also squares the corners. */ color?: shared.Color | null;
  /** By a tap outside, or Escape. Default: true. */ dismissible?: boolean | null;
  /** Default: "bottomSheetDismiss". */ onDismiss?: shared.Handler | null;
}
interface DatePickerNode extends shared.AnyNode {
  /** A calendar dialog, which opens when it enters the tree. */ type: 'datePicker';
  /** YYYY-MM-DD; today by default. */ initialDate?: string | null;
  /** YYYY-MM-DD. Default: "1900-01-01". */ firstDate?: string | null;
  /** YYYY-MM-DD. Default: "2100-01-01". */ lastDate?: string | null;
  /** Sends {value: 'YYYY-MM-DD'}. */ onSelected?: shared.Handler | null;
  /** Default: "datePickerDismiss". */ onDismiss?: shared.Handler | null;
}
interface TimePickerNode extends shared.AnyNode {
  /** A clock dialog, which opens when it enters the tree. */ type: 'timePicker';
  /** HH:MM; now by default. */ initialTime?: string | null;
  /** Sends {value: 'HH:MM'}, 24-hour. */ onSelected?: shared.Handler | null;
  /** Default: "timePickerDismiss". */ onDismiss?: shared.Handler | null;
}
interface SnackBarNode extends shared.AnyNode {
  /** A brief message on the bottom edge, shown once when it enters the tree. */ type: 'snackBar';
  /** Default: "". */ message?: string | number | null;
  actionLabel?: string | number | null;
  /** Default: 4000. */ durationMs?: number | null;
  onAction?: shared.Handler | null;
  /** Sent with the tap. */ payload?: object | null;
}
