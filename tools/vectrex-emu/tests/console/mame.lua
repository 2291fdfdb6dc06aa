-- Plays a cartridge in MAME for mame.rs, which sets FRAMES, EVERY and FIRST_PRESS.
-- At each reload of timer 2 it saves the cycle and all of RAM; every so often it takes a picture.
local machine = manager.machine
local space = machine.devices[":maincpu"].spaces["program"]
local log = io.open("ram.bin", "wb")
local frame, shots = 0, 0

for address = 0xc800, 0xcbff do space:write_u8(address, 0) end

reload_tap = space:install_write_tap(0xd009, 0xd009, "reloads", function()
  if frame >= FRAMES then return end
  frame = frame + 1
  local cycle = math.floor(machine.time:as_double() * 1500000 + 0.5)
  log:write(string.pack("<I8", cycle))
  for address = 0xc800, 0xcbff, 4 do log:write(string.pack(">I4", space:read_u32(address))) end
  log:flush()
end)

-- MAME's own inputs change with its screen, not with the program's frames.
local reading_psg = false
psg_tap = space:install_write_tap(0xd000, 0xd000, "psg", function(_, pins) reading_psg = pins & 0x18 == 0x08 end)
button_tap = space:install_read_tap(0xd001, 0xd001, "buttons", function(_, lines)
  if reading_psg and frame >= FIRST_PRESS and frame % 32 < 4 then return lines & 0xf7 end
end)

emu.register_frame_done(function()
  -- One screen of MAME's holds only part of a frame, so each picture is the sum of a few.
  if (frame + 3) % EVERY < 2 then
    shots = shots + 1
    machine.screens[":screen"]:snapshot(string.format("%d-%d.png", frame // EVERY, shots))
  end
  if frame >= FRAMES then machine:exit() end
end)
