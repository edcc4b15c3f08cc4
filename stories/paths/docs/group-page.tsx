import { Stories, Title } from '@storybook/addon-docs/blocks';

export default function GroupPage() {
  return (
    <>
      <Title />
      <p>Nothing plays by itself here: follow the steps beside a scene, or open its story.</p>
      <Stories title="Paths" />
    </>
  );
}
