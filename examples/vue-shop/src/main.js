import 'fa-widget-sdk/elements';
import 'fa-widget-sdk/fonts.css';
import { createApp } from 'vue';
import App from './App.vue';
import './order-card.js';

createApp(App).mount('#app');
