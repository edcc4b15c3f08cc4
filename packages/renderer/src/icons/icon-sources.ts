// Material Icons by Google, under the Apache License 2.0.
import type { IconName } from '@fa-widget/tree';
import star from '@material-design-icons/svg/filled/star.svg?raw';
import favorite from '@material-design-icons/svg/filled/favorite.svg?raw';
import home from '@material-design-icons/svg/filled/home.svg?raw';
import settings from '@material-design-icons/svg/filled/settings.svg?raw';
import search from '@material-design-icons/svg/filled/search.svg?raw';
import add from '@material-design-icons/svg/filled/add.svg?raw';
import remove from '@material-design-icons/svg/filled/remove.svg?raw';
import deleteIcon from '@material-design-icons/svg/filled/delete.svg?raw';
import edit from '@material-design-icons/svg/filled/edit.svg?raw';
import info from '@material-design-icons/svg/filled/info.svg?raw';
import check from '@material-design-icons/svg/filled/check.svg?raw';
import close from '@material-design-icons/svg/filled/close.svg?raw';
import arrow_forward from '@material-design-icons/svg/filled/arrow_forward.svg?raw';
import arrow_back from '@material-design-icons/svg/filled/arrow_back.svg?raw';
import refresh from '@material-design-icons/svg/filled/refresh.svg?raw';
import share from '@material-design-icons/svg/filled/share.svg?raw';
import download from '@material-design-icons/svg/filled/download.svg?raw';
import upload from '@material-design-icons/svg/filled/upload.svg?raw';
import cloud from '@material-design-icons/svg/filled/cloud.svg?raw';
import person from '@material-design-icons/svg/filled/person.svg?raw';
import menu from '@material-design-icons/svg/filled/menu.svg?raw';
import more_vert from '@material-design-icons/svg/filled/more_vert.svg?raw';
import trending_up from '@material-design-icons/svg/filled/trending_up.svg?raw';
import trending_down from '@material-design-icons/svg/filled/trending_down.svg?raw';
import attach_money from '@material-design-icons/svg/filled/attach_money.svg?raw';
import show_chart from '@material-design-icons/svg/filled/show_chart.svg?raw';
import bar_chart from '@material-design-icons/svg/filled/bar_chart.svg?raw';
import notifications from '@material-design-icons/svg/filled/notifications.svg?raw';
import lock from '@material-design-icons/svg/filled/lock.svg?raw';
import key from '@material-design-icons/svg/filled/key.svg?raw';
import language from '@material-design-icons/svg/filled/language.svg?raw';
import thermostat from '@material-design-icons/svg/filled/thermostat.svg?raw';
import water_drop from '@material-design-icons/svg/filled/water_drop.svg?raw';
import air from '@material-design-icons/svg/filled/air.svg?raw';
import wb_sunny from '@material-design-icons/svg/filled/wb_sunny.svg?raw';
import nights_stay from '@material-design-icons/svg/filled/nights_stay.svg?raw';
import umbrella from '@material-design-icons/svg/filled/umbrella.svg?raw';
import calculate from '@material-design-icons/svg/filled/calculate.svg?raw';
import timer from '@material-design-icons/svg/filled/timer.svg?raw';
import calendar_today from '@material-design-icons/svg/filled/calendar_today.svg?raw';
import warning from '@material-design-icons/svg/filled/warning.svg?raw';
import error from '@material-design-icons/svg/filled/error.svg?raw';
import done from '@material-design-icons/svg/filled/done.svg?raw';
import play_arrow from '@material-design-icons/svg/filled/play_arrow.svg?raw';
import pause from '@material-design-icons/svg/filled/pause.svg?raw';
import stop from '@material-design-icons/svg/filled/stop.svg?raw';
import skip_next from '@material-design-icons/svg/filled/skip_next.svg?raw';
import skip_previous from '@material-design-icons/svg/filled/skip_previous.svg?raw';
import widgets from '@material-design-icons/svg/filled/widgets.svg?raw';

export const ICON_SOURCES: Record<IconName, string> = {
  star,
  favorite,
  home,
  settings,
  search,
  add,
  remove,
  delete: deleteIcon,
  edit,
  info,
  check,
  close,
  arrow_forward,
  arrow_back,
  refresh,
  share,
  download,
  upload,
  cloud,
  person,
  menu,
  more_vert,
  trending_up,
  trending_down,
  attach_money,
  show_chart,
  bar_chart,
  notifications,
  lock,
  key,
  language,
  thermostat,
  water_drop,
  air,
  wb_sunny,
  nights_stay,
  umbrella,
  calculate,
  timer,
  calendar_today,
  warning,
  error,
  done,
  play_arrow,
  pause,
  stop,
  skip_next,
  skip_previous,
  widgets,
};
