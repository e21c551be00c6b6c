<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="mud" type="int" value="7"/></properties></tile>
</tileset>
