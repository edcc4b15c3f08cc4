import '@fa-widget/renderer';
