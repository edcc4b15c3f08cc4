import { css } from 'lit';

export const sheetStyles = css`
  /* It only holds the focus, one Tab before the first control. */
  .sheet [tabindex='-1'] {
    outline: none;
  }
  .sheet {
    width: min(440px, 100vw - 32px);
    max-width: none;
    max-height: none;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.25);
    background: var(--_surface);
    color: inherit;
    box-shadow: 0 24px 64px -12px rgb(0 0 0 / 0.45);
    animation: rise 0.18s ease-out;
  }
  .sheet::backdrop {
    background: var(--fa-ui-backdrop, rgb(4 7 14 / 0.55));
  }
  @keyframes rise {
    from {
      translate: 0 12px;
    }
  }
  .sheet form {
    display: flex;
    flex-direction: column;
    max-height: min(760px, 100dvh - 32px);
  }

  .sheet-header {
    display: flex;
    align-items: center;
    gap: 12px;
    padding-block: 18px 10px;
    padding-inline: 20px 12px;
    touch-action: none;
  }
  .sheet-badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: var(--_control-radius);
    background: var(--_primary-tint);
    color: var(--_primary);
  }
  .sheet-badge .icon {
    width: 22px;
    height: 22px;
  }
  .sheet-titles {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .sheet h2 {
    font-size: 16px;
    font-weight: 600;
    line-height: 1.3;
  }
  .sheet-titles p,
  .note {
    color: var(--_muted);
    font-size: 13px;
  }

  .sheet-content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 6px 20px;
    overflow-y: auto;
  }
  .sheet-actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 8px;
    padding: 12px 20px 20px;
  }

  /* Words that a model or a widget wrote, set apart from the host's own. */
  .quoted {
    max-height: 11em;
    padding: 10px 12px;
    overflow-y: auto;
    border-radius: var(--_control-radius);
    background: var(--_raised);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  @media (max-width: 480px) {
    .sheet {
      width: 100vw;
      margin-bottom: 0;
      padding-bottom: env(safe-area-inset-bottom);
      border-width: 1px 0 0;
      border-end-start-radius: 0;
      border-end-end-radius: 0;
    }
    .sheet-actions .button {
      flex: auto;
      min-height: 44px;
      padding: 0 10px;
    }
  }
`;
