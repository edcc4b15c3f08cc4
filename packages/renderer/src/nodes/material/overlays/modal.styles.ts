import { css } from 'lit';

export const SCRIM = css`#0000008a`;

export const modalStyles = css`
  .modal {
    z-index: 1;
    pointer-events: auto;
  }
  .modal-room {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  .modal-room > [role] {
    position: relative;
    max-width: 100%;
    max-height: 100%;
    overflow: hidden auto;
    outline: none;
    scrollbar-width: thin;
  }
  .modal-scrim {
    position: absolute;
    inset: 0;
  }
  .dims .modal-scrim {
    background: ${SCRIM};
  }
  .dims .modal-scrim,
  .dialog,
  .menu {
    animation: modal-appear 150ms ease-out;
  }
  @keyframes modal-appear {
    from {
      opacity: 0;
    }
  }
  .dialog {
    border-radius: var(--_dialog-radius);
    background: var(--_dialog-color);
  }
  .dialog-actions {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    column-gap: 8px;
  }
`;
