// Generated from the node declarations by `npm run generate`.
import type * as shared from './shared.ts';

export type InputNodes = ButtonNode | TextButtonNode | OutlinedButtonNode | IconButtonNode | InkWellNode | GestureDetectorNode | TextFieldNode | TextAreaNode | SearchBarNode | SwitchNode | CheckboxNode | RadioNode | SliderNode | DropdownNode | SegmentedButtonNode;

interface ButtonNode extends shared.AnyNode {
  /** A raised button. */ type: 'button';
  /** Default: "". */ text?: string | null; /** The same as `text`. */ label?: string | null; /** The same as `text`. */ data?: string | null;
  icon?: shared.IconName | null;
  style?: { /** Of the label and icon. */ foregroundColor?: shared.Color | null; /** The same as `foregroundColor`. */ color?: shared.Color | null; backgroundColor?: shared.Color | null; } | null;
  /** Only on the `web` target. */ width?: shared.OnWeb<number | '100%'> | null;
  /** Without it the button is still enabled. Default: "_tap". */ onPressed?: shared.Handler | null; /** The same as `onPressed`. */ onTap?: shared.Handler | null; /** The same as `onPressed`. */ action?: shared.Handler | null; /** The same as `onPressed`. */ actionId?: shared.Handler | null;
  /** Sent with the tap. */ payload?: object | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface TextButtonNode extends shared.AnyNode {
  /** A button with no fill or border. */ type: 'textButton';
  /** Default: "". */ text?: string | null; /** The same as `text`. */ label?: string | null; /** The same as `text`. */ data?: string | null;
  icon?: shared.IconName | null;
  style?: { /** Of the label and icon. */ foregroundColor?: shared.Color | null; /** The same as `foregroundColor`. */ color?: shared.Color | null; } | null;
  /** Only on the `web` target. */ width?: shared.OnWeb<number | '100%'> | null;
  /** Without it the button is still enabled. Default: "_tap". */ onPressed?: shared.Handler | null; /** The same as `onPressed`. */ onTap?: shared.Handler | null; /** The same as `onPressed`. */ action?: shared.Handler | null; /** The same as `onPressed`. */ actionId?: shared.Handler | null;
  /** Sent with the tap. */ payload?: object | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface OutlinedButtonNode extends shared.AnyNode {
  /** A button with a border. */ type: 'outlinedButton';
  /** Default: "". */ text?: string | null; /** The same as `text`. */ label?: string | null; /** The same as `text`. */ data?: string | null;
  icon?: shared.IconName | null;
  style?: { /** Of the label and icon. */ foregroundColor?: shared.Color | null; /** The same as `foregroundColor`. */ color?: shared.Color | null; backgroundColor?: shared.Color | null; borderColor?: shared.Color | null; } | null;
  /** Only on the `web` target. */ width?: shared.OnWeb<number | '100%'> | null;
  /** Without it the button is still enabled. Default: "_tap". */ onPressed?: shared.Handler | null; /** The same as `onPressed`. */ onTap?: shared.Handler | null; /** The same as `onPressed`. */ action?: shared.Handler | null; /** The same as `onPressed`. */ actionId?: shared.Handler | null;
  /** Sent with the tap. */ payload?: object | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface IconButtonNode extends shared.AnyNode {
  /** A round button that shows an icon. */ type: 'iconButton';
  /** Default: "info". */ icon?: shared.IconName | null;
  /** Default: 24. */ size?: number | null;
  color?: shared.Color | null;
  /** Also names the button. */ tooltip?: string | null;
  /** Without it the button is still enabled. Default: "_tap". */ onPressed?: shared.Handler | null; /** The same as `onPressed`. */ onTap?: shared.Handler | null; /** The same as `onPressed`. */ action?: shared.Handler | null; /** The same as `onPressed`. */ actionId?: shared.Handler | null;
  /** Sent with the tap. */ payload?: object | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface InkWellNode extends shared.AnyNode {
  /** Makes its child tappable, with a highlight beneath it. */ type: 'inkWell';
  child?: shared.Child | null;
  onTap?: shared.Handler | null;
  /** Sent with the tap. */ payload?: object | null;
  /** Shapes the highlight, not the child. Default: 8. */ borderRadius?: number | number[] | null;
}
interface GestureDetectorNode extends shared.AnyNode {
  /** Reports taps, drags, long presses and the wheel over its whole box, with no feedback. */ type: 'gestureDetector';
  child?: shared.Child | null;
  /** Sends {x, y}. */ onTapDown?: shared.Handler | null;
  /** Sends {x, y}. */ onTapUp?: shared.Handler | null;
  onTap?: shared.Handler | null;
  onTapCancel?: shared.Handler | null;
  /** Sends {x, y}. */ onPanStart?: shared.Handler | null;
  /** Sends {x, y, dx, dy}, since the previous move. */ onPanUpdate?: shared.Handler | null;
  /** Sends {velocityX, velocityY}, in px/s. */ onPanEnd?: shared.Handler | null;
  onPanCancel?: shared.Handler | null;
  /** Sends {x, y}. */ onLongPressStart?: shared.Handler | null;
  onLongPress?: shared.Handler | null;
  /** Sends {x, y, dx, dy}, from where the press began. */ onLongPressMoveUpdate?: shared.Handler | null;
  /** Sends {velocityX, velocityY}, in px/s. */ onLongPressEnd?: shared.Handler | null;
  onLongPressUp?: shared.Handler | null;
  onLongPressCancel?: shared.Handler | null;
  /** Sends {dx, dy} of the wheel. */ onScroll?: shared.Handler | null;
  /** Merged into every event but onScroll. */ payload?: object | null;
}
interface TextFieldNode extends shared.AnyNode {
  /** One line of text. The field owns what is typed. */ type: 'textField';
  /** A new value replaces what the user typed. Default: "". */ initialValue?: string | number | null; /** The same as `initialValue`. */ value?: string | number | null;
  /** Default: "". */ hint?: string | null;
  style?: shared.TextStyle | null;
  /** Each edit also sends _field with {key, value}. */ storageKey?: string | null; /** The same as `storageKey`. */ id?: string | null; /** The same as `storageKey`. */ name?: string | null;
  /** Sends {value} on each edit. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null;
  /** Sends {value} on Enter. */ onSubmit?: shared.Handler | null;
  /** Shown above the control, and its name. Only on the `web` target. */ label?: shared.OnWeb<string> | null;
  /** Shown below the control, and read out. false shows none. Only on the `web` target. */ errorText?: shared.OnWeb<string> | null;
  /** Chooses the on-screen keyboard. The value is still any string. On a textField, date and time give the browser's picker, and 'YYYY-MM-DD' or 'HH:MM'. Only on the `web` target. */ keyboardType?: shared.OnWeb<'text' | 'number' | 'decimal' | 'phone' | 'email' | 'emailAddress' | 'url' | 'date' | 'time'> | null;
  /** Takes the focus when it appears, if the focus is already in the widget. Only on the `web` target. */ autofocus?: shared.OnWeb<boolean> | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
  /** Masks the text. Default: false. */ obscure?: boolean | null;
}
interface TextAreaNode extends shared.AnyNode {
  /** Several lines of text. It grows from minLines to maxLines, then scrolls. */ type: 'textArea';
  /** A new value replaces what the user typed. Default: "". */ initialValue?: string | number | null; /** The same as `initialValue`. */ value?: string | number | null;
  /** Default: "". */ hint?: string | null;
  style?: shared.TextStyle | null;
  /** Each edit also sends _field with {key, value}. */ storageKey?: string | null; /** The same as `storageKey`. */ id?: string | null; /** The same as `storageKey`. */ name?: string | null;
  /** Sends {value} on each edit. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null;
  /** Sends {value} on Enter. */ onSubmit?: shared.Handler | null;
  /** Shown above the control, and its name. Only on the `web` target. */ label?: shared.OnWeb<string> | null;
  /** Shown below the control, and read out. false shows none. Only on the `web` target. */ errorText?: shared.OnWeb<string> | null;
  /** Chooses the on-screen keyboard. The value is still any string. On a textField, date and time give the browser's picker, and 'YYYY-MM-DD' or 'HH:MM'. Only on the `web` target. */ keyboardType?: shared.OnWeb<'text' | 'number' | 'decimal' | 'phone' | 'email' | 'emailAddress' | 'url' | 'date' | 'time'> | null;
  /** Takes the focus when it appears, if the focus is already in the widget. Only on the `web` target. */ autofocus?: shared.OnWeb<boolean> | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
  /** Default: 3. */ minLines?: number | null;
  /** Default: 8. */ maxLines?: number | null;
}
interface SearchBarNode extends shared.AnyNode {
  /** A pill to type a search in. It has no icon and takes no value. */ type: 'searchBar';
  /** A new value replaces what the user typed. Only on the `web` target. Default: "". */ initialValue?: shared.OnWeb<string | number> | null; /** The same as `initialValue`. */ value?: shared.OnWeb<string | number> | null;
  /** Default: "". */ hint?: string | null;
  /** Sends {value} on each edit. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null;
  /** Sends {value} on Enter. */ onSubmitted?: shared.Handler | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface SwitchNode extends shared.AnyNode {
  /** An on-off switch. */ type: 'switch';
  /** Default: false. */ value?: boolean | null;
  /** Of the thumb when on. */ color?: shared.Color | null;
  /** Sends {value}. Without it the control is disabled. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null; /** The same as `onChange`. */ onTap?: shared.Handler | null;
  /** Shown beside the switch, and its name. Only on the `web` target. */ label?: shared.OnWeb<string> | null;
  /** Shown below the control, and read out. false shows none. Only on the `web` target. */ errorText?: shared.OnWeb<string> | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface CheckboxNode extends shared.AnyNode {
  /** A box to tick, with an optional label. */ type: 'checkbox';
  /** Default: false. */ value?: boolean | null;
  label?: string | null;
  /** The fill when ticked. */ color?: shared.Color | null;
  /** Sends {value}. Without it the control is disabled. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null; /** The same as `onChange`. */ onTap?: shared.Handler | null;
  /** Shown below the control, and read out. false shows none. Only on the `web` target. */ errorText?: shared.OnWeb<string> | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface RadioNode extends shared.AnyNode {
  /** One of several choices. It is selected when value and groupValue match as strings. */ type: 'radio';
  /** Sent as a string. */ value?: string | number | null;
  groupValue?: string | number | null;
  label?: string | null;
  /** Sends {value}. Without it the control is disabled. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null; /** The same as `onChange`. */ onTap?: shared.Handler | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface SliderNode extends shared.AnyNode {
  /** A number to drag. It sends unrounded values throughout a drag. */ type: 'slider';
  /** Default: 0. */ value?: number | null;
  /** Default: 0. */ min?: number | null;
  /** Default: 1. */ max?: number | null;
  color?: shared.Color | null;
  /** Sends {value}. Without it the slider is disabled. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null; /** The same as `onChange`. */ onTap?: shared.Handler | null;
  /** The number of equal steps from min to max. Only on the `web` target. */ divisions?: shared.OnWeb<number> | null;
  /** The distance between two stops, in place of divisions. Only on the `web` target. */ step?: shared.OnWeb<number> | null;
  /** Shown above the control, and its name. Only on the `web` target. */ label?: shared.OnWeb<string> | null;
  /** Shown below the control, and read out. false shows none. Only on the `web` target. */ errorText?: shared.OnWeb<string> | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface DropdownNode extends shared.AnyNode {
  /** A menu to pick one item from. */ type: 'dropdown';
  /** Default: []. */ items?: ({ value?: string | number | null; /** The same as `value`. */ id?: string | number | null; label?: string | number | null; /** The same as `label`. */ text?: string | number | null; } | string | number)[] | null; /** The same as `items`. */ options?: ({ value?: string | number | null; /** The same as `value`. */ id?: string | number | null; label?: string | number | null; /** The same as `label`. */ text?: string | number | null; } | string | number)[] | null;
  /** Compared as a string. Without a match the hint shows, and on `fa` the first item. */ value?: string | number | null;
  /** Shown while nothing is chosen. Only on the `web` target. Default: "". */ hint?: shared.OnWeb<string> | null;
  /** false hugs the widest item. Default: true. */ expanded?: boolean | null;
  /** Sends {value}. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null; /** The same as `onChange`. */ onTap?: shared.Handler | null;
  /** Shown above the control, and its name. Only on the `web` target. */ label?: shared.OnWeb<string> | null;
  /** Shown below the control, and read out. false shows none. Only on the `web` target. */ errorText?: shared.OnWeb<string> | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
interface SegmentedButtonNode extends shared.AnyNode {
  /** A row of joined choices, all of one width. */ type: 'segmentedButton';
  /** Default: []. */ segments?: ({ value?: string | number | null; label?: string | number | null; icon?: shared.IconName | null; } | string | number)[] | null;
  /** An array, even for a single choice. On `web` it takes `string[] | string`. The choice, or an array of them. Default: []. */ selected?: (string | number)[] | string | number | null;
  /** Default: false. */ multiSelect?: boolean | null;
  /** Sends {value}: the choice, null when it is tapped again, or with multiSelect an array. */ onChange?: shared.Handler | null; /** The same as `onChange`. */ onChanged?: shared.Handler | null; /** The same as `onChange`. */ onSelected?: shared.Handler | null;
  /** false greys the control out, and it sends nothing. Only on the `web` target. Default: true. */ enabled?: shared.OnWeb<boolean> | null;
  /** The opposite of enabled. Only on the `web` target. */ disabled?: shared.OnWeb<boolean> | null;
}
