<span class="logo" lang="en">Memory <span>Match</span></span>

<style>
  .logo {
    font-size: 1.45em;
    display: block;
    line-height: 0.95;
  }
  .logo span {
    color: var(--brand);
  }
</style>
