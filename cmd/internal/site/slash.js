// Some hosts give the page at /game, where its files would be sought beside that folder and not in it.
if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}
