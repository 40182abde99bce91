<span class="logo" lang="en">Memory <span>Match</span></span>

<style>
  .logo {
    font-size: 1.45em;
    line-height: 1;
    white-space: nowrap;
  }
  .logo span {
    color: var(--brand);
  }
</style>
