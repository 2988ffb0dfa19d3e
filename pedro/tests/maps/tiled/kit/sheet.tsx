<?xml version="1.0" encoding="UTF-8"?>
<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="6" columns="3">
 <image source="../art/sheet.png" width="48" height="32"/>
</tileset>
