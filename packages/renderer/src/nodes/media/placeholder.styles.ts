import { css } from 'lit';

export const placeholderStyles = css`
  .media-placeholder {
    --_icon-size: 32px;
    position: absolute;
    inset: 0;
    gap: 4px;
    overflow: clip;
    background: #0000001f;
    font-size: 12px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .media-placeholder .glyph {
    color: var(--_icon-color);
  }
  /* A remark over a map or scene that is still of use. */
  .media-note {
    position: absolute;
    right: 0;
    bottom: 0;
    max-width: 100%;
    padding: 2px 10px;
    border-top-left-radius: 6px;
    background: #fff;
    color: #333;
    font-size: 11px;
    overflow-wrap: anywhere;
  }
`;
