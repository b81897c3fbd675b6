#!/bin/sh
# Puts SOS on the internet, on a Debian with Node and Caddy. Run it again to upgrade.
#
#     sudo sos-site/install.sh sos.example.org
#
# PORT chooses the port between Caddy and the server. DESTDIR goes before every path.
set -eu
umask 022

fail() {
    echo "$1" >&2
    exit 1
}

# The name may be pasted as an address.
name=${1:-}
name=${name#https://}
name=${name%/}
case $name in
"" | [.-]* | *[!A-Za-z0-9.:-]*) fail "Give the site's name, as in: $0 sos.example.org" ;;
esac

root=${DESTDIR:-}
from=$(cd "$(dirname "$0")" && pwd -P)
home=$root/opt/sos-site
settings=$root/etc/default/sos
caddy=$root/etc/caddy

for program in node caddy systemctl; do
    command -v $program >/dev/null || fail "$program is missing: sudo apt-get install nodejs caddy"
done
[ -w "$caddy/Caddyfile" ] || fail "Cannot change $caddy/Caddyfile. Run this with sudo."

touch "$settings"
port=${PORT:-$(sed -n 's/^PORT=//p' "$settings")}
port=${port:-8000}
case $port in *[!0-9]*) fail "PORT must be a number, not \"$port\"." ;; esac

# The service's own user must be able to read it, wherever it was unpacked, and by whom.
rm -rf "$home.new"
mkdir -p "$home.new"
cp -R "$from/." "$home.new"
chmod -R a+rX,go-w "$home.new"
rm -rf "$home"
mv "$home.new" "$home"
cp "$home/sos.service" "$root/etc/systemd/system/sos.service"

# Other settings, and Caddy's other sites, stay as they are.
others=$(sed '/^URL=/d; /^PORT=/d; /^$/d' "$settings")
chmod 600 "$settings"
printf 'URL=https://%s\nPORT=%s\n%s\n' "$name" "$port" "$others" >"$settings"
sed "s/:8000/:$port/; s/^sos\.example\.org/$name/" "$home/Caddyfile" >"$caddy/sos.caddy"
grep -qx 'import sos.caddy' "$caddy/Caddyfile" || printf '\nimport sos.caddy\n' >>"$caddy/Caddyfile"

systemctl daemon-reload
systemctl enable sos caddy
systemctl restart sos
systemctl reload-or-restart caddy
echo "SOS will be at https://$name/ once Caddy has its certificate."
echo "If it is not, see: journalctl -u sos -u caddy"
