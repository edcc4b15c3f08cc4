import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('fa-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
