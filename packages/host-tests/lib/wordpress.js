// A fresh WordPress from Debian's files, with an administrator and an Author, cut off from mail and other sites.
import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import { follow } from "./browser.js";

const PASSWORD = randomUUID();

const configuration = (machine, origin) => `<?php
  const DB_NAME = 'wordpress', DB_USER = 'root', DB_PASSWORD = '', DB_CHARSET = 'utf8mb4';
  const DB_HOST = 'localhost:${machine.path("db.sock")}';
  const WP_HOME = '${origin}', WP_SITEURL = '${origin}', FS_METHOD = 'direct';
  const WP_HTTP_BLOCK_EXTERNAL = true, DISABLE_WP_CRON = true, AUTOMATIC_UPDATER_DISABLED = true;
  const WP_DEBUG = true, WP_DEBUG_DISPLAY = false, WP_DEBUG_LOG = '${machine.path("debug.log")}';
  $table_prefix = 'wp_';
  require_once ABSPATH . 'wp-settings.php';`;

const OFFLINE = `<?php
  add_filter( 'pre_http_request', fn() => new WP_Error( 'offline', 'This site calls no other.' ) );
  add_filter( 'pre_wp_mail', '__return_true' );`;

const INSTALL = `<?php
  const WP_INSTALLING = true;
  require 'wp/wp-load.php';
  require 'wp/wp-admin/includes/upgrade.php';
  wp_install( 'Campaign', 'admin', 'admin@example.invalid', false, '', '${PASSWORD}' );
  wp_insert_user( [ 'user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author' ] );`;

async function startDatabase(machine) {
  const options = ["--no-defaults", `--user=${userInfo().username}`, `--datadir=${machine.path("db")}`];
  const socket = `--socket=${machine.path("db.sock")}`;
  machine.run("mariadb-install-db", [...options, "--auth-root-authentication-method=normal"]);
  await machine.start("/usr/sbin/mariadbd", [...options, socket, "--skip-networking"], /ready for connections/);
  machine.run("mariadb", ["--no-defaults", socket, "--user=root"], "CREATE DATABASE wordpress");
}

/** Resolves to the site's origin. */
export async function startWordPress(machine) {
  await startDatabase(machine);
  const origin = await machine.serve("wp");
  // Debian's copy links to shared libraries, and a few of its links lead nowhere.
  const files = machine.run("find", ["-L", "/usr/share/wordpress", "-type", "f", "-printf", "%P\\n"]);
  machine.run("tar", ["-chf", "wp.tar", "--hard-dereference", "-C", "/usr/share/wordpress", "-T", "-"], files);
  machine.run("tar", ["-xf", "wp.tar", "-C", "wp"]);
  machine.write({
    "wp/wp-config.php": configuration(machine, origin),
    "wp/wp-content/mu-plugins/offline.php": OFFLINE,
    "debug.log": "",
  });
  machine.run("php", [], INSTALL);
  return origin;
}

/** `page` shows the login form. */
export async function logIn(page, user) {
  await page.$eval("#user_login", (box, value) => Object.assign(box, { value }), user);
  await page.$eval("#user_pass", (box, value) => Object.assign(box, { value }), PASSWORD);
  await follow(page, "#wp-submit");
  return page;
}

/** Publishes a post as the block editor does, in the name of whoever is logged in. Resolves to its address. */
export const publish = (page, content) =>
  page.evaluate(async (content) => {
    const nonce = await (await fetch("/wp-admin/admin-ajax.php?action=rest-nonce")).text();
    const response = await fetch("/?rest_route=/wp/v2/posts", {
      method: "POST",
      headers: { "content-type": "application/json", "x-wp-nonce": nonce },
      body: JSON.stringify({ title: "Tower", status: "publish", content }),
    });
    return (await response.json()).link;
  }, content);
