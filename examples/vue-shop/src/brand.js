/** As `theme`, these colour the chat and its controls, and reach widgets as `jsr.theme`. */
export const BRAND = {
  light: {
    background: '#FBF6EE',
    surface: '#FFFDF9',
    surfaceAlt: '#F4EBDD',
    border: '#E6D9C3',
    text: '#2B2015',
    muted: '#6F5E49',
    accent: '#9A3412',
    accent2: '#9A3412',
    userBubble: '#F6E0CC',
    userBubbleBorder: '#E9C5A5',
  },
  dark: {
    dark: true,
    background: '#17120D',
    surface: '#211A13',
    surfaceAlt: '#2C2319',
    border: '#3D3123',
    text: '#F5EBDD',
    muted: '#BBA88F',
    accent: '#FDBA74',
    accent2: '#FDBA74',
    onAccent: '#2B1503',
    userBubble: '#FDBA74',
    userBubbleBorder: '#FDBA74',
  },
};
